package dev.ablate.api.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256, for secrets and for identities. */
public final class Digests {
    private Digests() {}

    public static byte[] of(byte[] content) {
        return sha256().digest(content);
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }

    /** A digest of several texts that no other split of the same characters shares. */
    public static String hex(String... parts) {
        StringBuilder joined = new StringBuilder();
        for (String part : parts) {
            joined.append(part.length()).append(':').append(part);
        }
        return HexFormat.of().formatHex(of(joined.toString().getBytes(UTF_8)));
    }
}
