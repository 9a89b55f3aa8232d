/** Comparisons of stored runs: within a job, and between variants, branches, commits or runs. */
@NullMarked
package dev.ablate.api.comparisons;

import org.jspecify.annotations.NullMarked;
