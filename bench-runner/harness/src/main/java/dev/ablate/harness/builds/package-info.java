/** Commits, built by a recipe into targets and kept in a cache. */
@NullMarked
package dev.ablate.harness.builds;

import org.jspecify.annotations.NullMarked;
