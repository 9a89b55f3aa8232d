/** The commands that read result files, and how pages of results look in a terminal. */
@NullMarked
package dev.ablate.cli.results;

import org.jspecify.annotations.NullMarked;
