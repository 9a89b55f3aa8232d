/** The syntax tree of Python 3.12. */
@NullMarked
package dev.ablate.vm.syntax.ast;

import org.jspecify.annotations.NullMarked;
