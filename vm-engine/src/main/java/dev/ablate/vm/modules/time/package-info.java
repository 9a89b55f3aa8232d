/** Clocks and calendar time. */
@NullMarked
package dev.ablate.vm.modules.time;

import org.jspecify.annotations.NullMarked;
