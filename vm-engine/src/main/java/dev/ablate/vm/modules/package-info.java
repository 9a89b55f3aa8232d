/** The modules that CPython writes in C. */
@NullMarked
package dev.ablate.vm.modules;

import org.jspecify.annotations.NullMarked;
