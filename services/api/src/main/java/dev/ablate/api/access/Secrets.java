package dev.ablate.api.access;

import dev.ablate.api.web.Digests;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Secrets are 256 random bits, so a fast hash protects them as well as a slow one would. */
final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static String create() {
        byte[] bits = new byte[32];
        RANDOM.nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }

    static String hash(String secret) {
        return Digests.hex(secret);
    }
}
