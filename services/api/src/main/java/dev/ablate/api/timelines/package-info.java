/** Series over commits, with a line for each branch. */
@NullMarked
package dev.ablate.api.timelines;

import org.jspecify.annotations.NullMarked;
