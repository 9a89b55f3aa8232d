/** Repositories, read through the git command, and the processes that work on their checkouts. */
@NullMarked
package dev.ablate.harness.git;

import org.jspecify.annotations.NullMarked;
