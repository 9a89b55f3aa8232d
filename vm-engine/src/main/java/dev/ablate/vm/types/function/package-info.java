/** The methods of functions, code objects and generators. */
@NullMarked
package dev.ablate.vm.types.function;

import org.jspecify.annotations.NullMarked;
