/** The {@code _io} module: raw files, the buffered and text layers over them, and streams in memory. */
@NullMarked
package dev.ablate.vm.modules.io;

import org.jspecify.annotations.NullMarked;
