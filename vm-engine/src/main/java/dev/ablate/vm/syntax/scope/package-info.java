/** Resolves names to scopes, and finds the errors that the grammar lets through. */
@NullMarked
package dev.ablate.vm.syntax.scope;

import org.jspecify.annotations.NullMarked;
