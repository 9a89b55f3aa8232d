package dev.ablate.vm.modules.hashing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;

/** The limits of {@code blake2s}, in bytes. */
@Builtins
final class Blake2sSizes {
    @Constant
    static final int MAX_DIGEST_SIZE = 32;

    @Constant
    static final int MAX_KEY_SIZE = 32;

    @Constant
    static final int SALT_SIZE = 8;

    @Constant
    static final int PERSON_SIZE = 8;

    private Blake2sSizes() {}
}
