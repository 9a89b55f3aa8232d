/** As much of {@code _socket} and {@code select} as asyncio's loop needs to wake itself. Nothing leaves the interpreter. */
@NullMarked
package dev.ablate.vm.modules.socket;

import org.jspecify.annotations.NullMarked;
