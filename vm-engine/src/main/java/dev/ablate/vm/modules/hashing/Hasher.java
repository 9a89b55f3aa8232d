package dev.ablate.vm.modules.hashing;

import dev.ablate.vm.object.Buffer;

/** A hash under way. */
interface Hasher {
    void update(Buffer data);

    /** The hash of what was given so far. More may follow. */
    byte[] digest(int length);

    Hasher copy();
}
