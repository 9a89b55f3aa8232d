/** Ratios, intervals and verdicts. */
@NullMarked
package dev.ablate.results.compare;

import org.jspecify.annotations.NullMarked;
