package dev.ablate.commits.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;

/**
 * Files of a folder that take the place of a commit's own. One that the folder lacks is deleted.
 *
 * @param paths from the root of the folder, and of the checkout
 */
public record Overlay(Path folder, List<String> paths) {
    public static final Overlay NONE = new Overlay(Path.of(""), List.of());

    public static Overlay of(Path folder, Collection<String> paths) {
        return new Overlay(folder, paths.stream().distinct().sorted().toList());
    }

    public boolean isEmpty() {
        return paths.isEmpty();
    }

    public Overlay without(Predicate<String> leftOut) {
        return new Overlay(folder, paths.stream().filter(leftOut.negate()).toList());
    }

    /** Equal for overlays that leave the same files. */
    public String digest() throws IOException {
        MessageDigest whole = sha256();
        for (String path : paths) {
            whole.update((path + '\0' + contentOf(path) + '\0').getBytes(UTF_8));
        }
        return HexFormat.of().formatHex(whole.digest());
    }

    /**
     * The files as they are now, in a folder that lasts as long as this process. The user may go on editing, and the
     * command's own output may be going to one of them.
     */
    Overlay snapshot() throws IOException {
        if (isEmpty()) {
            return this;
        }
        Path copy = Files.createTempDirectory("ablate-work-tree-");
        try {
            copyTo(copy);
        } finally {
            FileUtils.forceDeleteOnExit(copy.toFile());
        }
        return new Overlay(copy, paths);
    }

    /** @param digest what the files had when the build was keyed by them */
    public void applyTo(Path checkout, String digest) throws IOException {
        for (String path : paths) {
            if (liesIn(checkout, path) && Files.exists(checkout.resolve(path), NOFOLLOW_LINKS)) {
                FileUtils.forceDelete(checkout.resolve(path).toFile());
            }
        }
        copyTo(checkout);
        if (!new Overlay(checkout, paths).digest().equals(digest)) {
            throw new IOException("files in " + folder + " changed while they were copied; run the check again");
        }
    }

    private void copyTo(Path root) throws IOException {
        for (String path : paths) {
            if (isFile(path)) {
                if (!liesIn(root, path)) {
                    throw new IOException(path + " lies behind a link in one of the two commits, and cannot be copied");
                }
                FileUtils.createParentDirectories(root.resolve(path).toFile());
                Files.copy(folder.resolve(path), root.resolve(path), NOFOLLOW_LINKS);
            }
        }
    }

    private boolean isFile(String path) {
        Path file = folder.resolve(path);
        return liesIn(folder, path) && (Files.isRegularFile(file, NOFOLLOW_LINKS) || Files.isSymbolicLink(file));
    }

    /** A link among its folders could lead anywhere. */
    private static boolean liesIn(Path root, String path) {
        for (Path above = Path.of(path).getParent(); above != null; above = above.getParent()) {
            if (Files.isSymbolicLink(root.resolve(above))) {
                return false;
            }
        }
        return true;
    }

    private String contentOf(String path) throws IOException {
        Path file = folder.resolve(path);
        if (!isFile(path)) {
            return "absent";
        }
        if (Files.isSymbolicLink(file)) {
            return "link " + Files.readSymbolicLink(file);
        }
        MessageDigest content = sha256();
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), content)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return HexFormat.of().formatHex(content.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
