/** The built-in iterators that draw on other iterables or on functions. */
@NullMarked
package dev.ablate.vm.types.iterator;

import org.jspecify.annotations.NullMarked;
