/** Python's object model: how values are laid out, and the protocols that act on any value. */
@NullMarked
package dev.ablate.vm.object;

import org.jspecify.annotations.NullMarked;
