/** The syntax tree as Python objects, and back. */
@NullMarked
package dev.ablate.vm.modules.ast;

import org.jspecify.annotations.NullMarked;
