/** Source text, and the errors and warnings that reading it can give. Nothing here or below depends on the rest of the VM. */
@NullMarked
package dev.ablate.vm.syntax;

import org.jspecify.annotations.NullMarked;
