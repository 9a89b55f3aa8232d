/** The commands that run workloads, and the options that they share. */
@NullMarked
package dev.ablate.cli.measuring;

import org.jspecify.annotations.NullMarked;
