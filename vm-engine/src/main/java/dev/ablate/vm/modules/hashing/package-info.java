/** The modules behind {@code hashlib}. */
@NullMarked
package dev.ablate.vm.modules.hashing;

import org.jspecify.annotations.NullMarked;
