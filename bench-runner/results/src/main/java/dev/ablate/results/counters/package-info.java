/** Specialization counters: their names, their tables and their comparison. */
@NullMarked
package dev.ablate.results.counters;

import org.jspecify.annotations.NullMarked;
