/** The methods of the built-in exceptions. */
@NullMarked
package dev.ablate.vm.types.exception;

import org.jspecify.annotations.NullMarked;
