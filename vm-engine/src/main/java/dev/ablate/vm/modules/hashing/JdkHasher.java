package dev.ablate.vm.modules.hashing;

import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** A hash that the JDK has. */
record JdkHasher(MessageDigest state) implements Hasher {
    static JdkHasher of(String algorithm) {
        try {
            return new JdkHasher(MessageDigest.getInstance(algorithm));
        } catch (NoSuchAlgorithmException e) {
            throw Errors.valueError("unsupported hash type " + algorithm);
        }
    }

    @Override
    public void update(Buffer data) {
        state.update(data.array, data.offset, data.length);
    }

    @Override
    public byte[] digest(int length) {
        return copy().state.digest();
    }

    @Override
    public JdkHasher copy() {
        try {
            return new JdkHasher((MessageDigest) state.clone());
        } catch (CloneNotSupportedException e) {
            throw Errors.unsupported("this JDK's " + state.getAlgorithm());
        }
    }
}
