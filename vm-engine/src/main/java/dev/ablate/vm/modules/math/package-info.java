/** The modules {@code math}, {@code cmath} and {@code _random}. */
@NullMarked
package dev.ablate.vm.modules.math;

import org.jspecify.annotations.NullMarked;
