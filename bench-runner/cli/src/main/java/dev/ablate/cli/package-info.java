/** The {@code ablate} command: one class per subcommand, and terminal output. */
@NullMarked
package dev.ablate.cli;

import org.jspecify.annotations.NullMarked;
