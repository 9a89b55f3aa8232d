/** Python 3.12 as a Java library. Programs that embed the VM use this package alone. */
@NullMarked
package dev.ablate.vm;

import org.jspecify.annotations.NullMarked;
