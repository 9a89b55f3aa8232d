/** One interpreter's state and services: frames, imports, warnings and access to the host. */
@NullMarked
package dev.ablate.vm.runtime;

import org.jspecify.annotations.NullMarked;
