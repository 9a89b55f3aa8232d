/** What each switch is worth, read from the runs of a study. */
@NullMarked
package dev.ablate.results.study;

import org.jspecify.annotations.NullMarked;
