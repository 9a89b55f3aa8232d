/** Annotations that declare the VM's built-ins, once each. */
@NullMarked
package dev.ablate.bindings;

import org.jspecify.annotations.NullMarked;
