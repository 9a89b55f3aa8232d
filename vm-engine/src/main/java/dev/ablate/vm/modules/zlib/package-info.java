/** The module {@code zlib}, on the JDK's copy of that library. */
@NullMarked
package dev.ablate.vm.modules.zlib;

import org.jspecify.annotations.NullMarked;
