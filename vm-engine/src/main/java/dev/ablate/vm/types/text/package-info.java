/** The methods of str and the byte types. */
@NullMarked
package dev.ablate.vm.types.text;

import org.jspecify.annotations.NullMarked;
