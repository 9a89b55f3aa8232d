/** Result files: Ablate's own, and those of other tools. */
@NullMarked
package dev.ablate.results.format;

import org.jspecify.annotations.NullMarked;
