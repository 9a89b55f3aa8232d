/** The {@code _collections} module. */
@NullMarked
package dev.ablate.vm.modules.collections;

import org.jspecify.annotations.NullMarked;
