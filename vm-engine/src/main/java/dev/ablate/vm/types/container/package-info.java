/** The methods of the built-in containers and their iterators. */
@NullMarked
package dev.ablate.vm.types.container;

import org.jspecify.annotations.NullMarked;
