/** Numbers packed into bytes: the modules {@code _struct} and {@code array}. */
@NullMarked
package dev.ablate.vm.modules.packed;

import org.jspecify.annotations.NullMarked;
