/** Splits UTF-8 source into tokens, for the parser and for Python's {@code tokenize}. */
@NullMarked
package dev.ablate.vm.syntax.token;

import org.jspecify.annotations.NullMarked;
