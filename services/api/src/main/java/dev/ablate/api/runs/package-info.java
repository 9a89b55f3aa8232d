/** Runs: how they are stored, uploaded and read back. */
@NullMarked
package dev.ablate.api.runs;

import org.jspecify.annotations.NullMarked;
