package dev.ablate.vm.modules.hashing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;

/** The limits of {@code blake2b}, in bytes. */
@Builtins
final class Blake2bSizes {
    @Constant
    static final int MAX_DIGEST_SIZE = 64;

    @Constant
    static final int MAX_KEY_SIZE = 64;

    @Constant
    static final int SALT_SIZE = 16;

    @Constant
    static final int PERSON_SIZE = 16;

    private Blake2bSizes() {}
}
