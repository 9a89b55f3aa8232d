/** A run's counters as tables, and their differences between two runs. */
@NullMarked
package dev.ablate.api.counters;

import org.jspecify.annotations.NullMarked;
