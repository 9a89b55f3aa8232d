/** Compiled code and its execution: a flat array of statements, each holding an expression tree. */
@NullMarked
package dev.ablate.vm.node;

import org.jspecify.annotations.NullMarked;
