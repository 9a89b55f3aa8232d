/** Context variables. */
@NullMarked
package dev.ablate.vm.modules.context;

import org.jspecify.annotations.NullMarked;
