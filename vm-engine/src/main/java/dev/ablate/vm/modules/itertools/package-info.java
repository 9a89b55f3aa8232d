/** The {@code itertools} module. */
@NullMarked
package dev.ablate.vm.modules.itertools;

import org.jspecify.annotations.NullMarked;
