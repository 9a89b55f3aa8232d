/** How a checkout becomes a target, and the repository's file that says so. */
@NullMarked
package dev.ablate.results.recipe;

import org.jspecify.annotations.NullMarked;
