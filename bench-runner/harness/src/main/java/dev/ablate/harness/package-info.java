/** Measures workloads on targets, in rounds of fresh processes that take turns. Start at {@link Harness}. */
@NullMarked
package dev.ablate.harness;

import org.jspecify.annotations.NullMarked;
