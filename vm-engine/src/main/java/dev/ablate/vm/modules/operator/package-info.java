/** The {@code _operator} module. */
@NullMarked
package dev.ablate.vm.modules.operator;

import org.jspecify.annotations.NullMarked;
