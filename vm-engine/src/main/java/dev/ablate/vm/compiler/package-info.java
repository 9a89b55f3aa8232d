/** Translates a syntax tree that scope analysis has accepted into statements and nodes. It reports no errors of its own. */
@NullMarked
package dev.ablate.vm.compiler;

import org.jspecify.annotations.NullMarked;
