/** Finds lasting steps in a series. */
@NullMarked
package dev.ablate.results.changes;

import org.jspecify.annotations.NullMarked;
