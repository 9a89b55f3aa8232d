/** Switches, and the variants that set them. */
@NullMarked
package dev.ablate.vm.variant;

import org.jspecify.annotations.NullMarked;
