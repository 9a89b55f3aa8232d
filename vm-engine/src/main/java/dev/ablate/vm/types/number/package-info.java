/** The methods of int, bool, float and complex. */
@NullMarked
package dev.ablate.vm.types.number;

import org.jspecify.annotations.NullMarked;
