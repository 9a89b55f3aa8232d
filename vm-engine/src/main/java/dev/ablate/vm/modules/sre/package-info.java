/** The regular expression engine, which runs the code that CPython's {@code re._compiler} emits. */
@NullMarked
package dev.ablate.vm.modules.sre;

import org.jspecify.annotations.NullMarked;
