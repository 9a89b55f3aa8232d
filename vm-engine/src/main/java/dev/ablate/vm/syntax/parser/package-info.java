/** Builds the syntax tree by recursive descent. */
@NullMarked
package dev.ablate.vm.syntax.parser;

import org.jspecify.annotations.NullMarked;
