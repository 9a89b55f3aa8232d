/** Files, descriptors and the process, on {@code java.nio} and within what the host allows. */
@NullMarked
package dev.ablate.vm.modules.posix;

import org.jspecify.annotations.NullMarked;
