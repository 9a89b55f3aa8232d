/** The {@code _functools} module. */
@NullMarked
package dev.ablate.vm.modules.functools;

import org.jspecify.annotations.NullMarked;
