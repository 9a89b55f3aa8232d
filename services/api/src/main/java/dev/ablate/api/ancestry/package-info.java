/** Commits and branches. History is ordered by first parents, never by dates. */
@NullMarked
package dev.ablate.api.ancestry;

import org.jspecify.annotations.NullMarked;
