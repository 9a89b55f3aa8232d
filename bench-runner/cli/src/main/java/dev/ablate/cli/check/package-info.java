/** The gate for CI: a head against its merge base. */
@NullMarked
package dev.ablate.cli.check;

import org.jspecify.annotations.NullMarked;
