/** The {@code sys} module and the standard streams. */
@NullMarked
package dev.ablate.vm.modules.sys;

import org.jspecify.annotations.NullMarked;
