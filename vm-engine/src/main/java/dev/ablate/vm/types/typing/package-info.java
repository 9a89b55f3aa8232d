/** Generic aliases, unions and type parameters. */
@NullMarked
package dev.ablate.vm.types.typing;

import org.jspecify.annotations.NullMarked;
