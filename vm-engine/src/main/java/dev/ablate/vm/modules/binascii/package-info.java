/** The {@code binascii} module: bytes spelled in ASCII, and checksums. */
@NullMarked
package dev.ablate.vm.modules.binascii;

import org.jspecify.annotations.NullMarked;
