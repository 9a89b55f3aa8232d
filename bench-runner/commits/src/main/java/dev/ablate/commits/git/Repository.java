package dev.ablate.commits.git;

import dev.ablate.commits.recipes.RepositorySettings;
import dev.ablate.protocol.git.CommitDetails;
import dev.ablate.protocol.git.GitTask;
import dev.ablate.results.input.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A git repository. Only {@link #resolve} takes a name from a user; the rest take the full commit names that it gives.
 * Nothing here changes a work tree, an index or a ref of the user's.
 */
public final class Repository {
    private static final String SHALLOW = "this clone is shallow. Run 'git fetch --unshallow origin"
            + " +refs/heads/*:refs/remotes/origin/*', or set 'fetch-depth: 0' for actions/checkout or"
            + " 'GIT_DEPTH: 0' on GitLab";

    private static final long MOST_UNCOMMITTED_BYTES = 1L << 30;

    private final Git git;

    private Repository(Git git) {
        this.git = git;
    }

    /** The repository that a folder is in. */
    public static Repository around(Path folder, Map<String, String> environment)
            throws IOException, InterruptedException {
        Git.Answer root = Git.in(folder, environment).call("rev-parse", "--show-toplevel");
        if (root.status() != 0) {
            throw new InputException(folder.toAbsolutePath() + " is in no usable git checkout: " + root.errors());
        }
        return new Repository(Git.in(Path.of(root.text()), environment));
    }

    /**
     * Brings a private copy of a remote's branches and tags up to date. Commits that a force-push dropped stay in it.
     * Other refs, such as pull requests from forks, are not fetched: anyone can make those.
     *
     * @throws IOException if the remote cannot be read, which may pass
     */
    public static Repository mirror(String address, Path folder, Map<String, String> environment)
            throws IOException, InterruptedException {
        Git git = Git.in(Files.createDirectories(folder), environment)
                .with("GIT_ALLOW_PROTOCOL", "file:git:http:https:ssh")
                // Named, since safe.bareRepository may forbid finding it.
                .with("GIT_DIR", folder.toAbsolutePath().toString());
        if (git.ask("for-each-ref", "--count=1").orElse("").isEmpty()) {
            startMirror(git, address);
        }
        git.run(
                "config",
                "--",
                "remote.origin.url",
                address.startsWith("/") ? Path.of(address).toUri().toString() : address);
        // Without git-lfs, a commit that needs it then fails, and is not measured on the pointers to its files.
        git.run("config", "filter.lfs.process", "git-lfs filter-process");
        git.run("config", "filter.lfs.required", Boolean.toString(!environment.containsKey("GIT_LFS_SKIP_SMUDGE")));
        Git.Answer fetched = git.call(
                "-c",
                "gc.auto=0",
                "-c",
                "maintenance.auto=false",
                "fetch",
                "--quiet",
                "--prune",
                "--update-shallow",
                "--",
                address,
                "+refs/heads/*:refs/heads/*",
                "+refs/tags/*:refs/tags/*");
        if (fetched.status() != 0) {
            throw new IOException("cannot fetch " + address + ": " + fetched.errors());
        }
        return new Repository(git);
    }

    /** A repository cannot hold commits with two kinds of hash, so the remote is asked for its kind. */
    private static void startMirror(Git git, String address) throws IOException, InterruptedException {
        FileUtils.cleanDirectory(git.folder().toFile());
        Git.Answer branches = git.call("ls-remote", "--heads", "--", address);
        if (branches.status() != 0) {
            throw new IOException("cannot fetch " + address + ": " + branches.errors());
        }
        git.run(
                "init",
                "--quiet",
                "--bare",
                "--object-format=" + (branches.text().indexOf('\t') == 64 ? "sha256" : "sha1"));
    }

    public static String abbreviate(String commit) {
        return commit.substring(0, Math.min(commit.length(), 10));
    }

    public Path root() {
        return git.folder();
    }

    /** The commit that a branch, tag or other revision names. A CI clone's {@code origin/NAME} stands in for NAME. */
    public String resolve(String ref) throws IOException, InterruptedException {
        GitTask.checkRef(ref);
        Optional<String> branch = commitAt("refs/heads/" + ref);
        if (branch.isPresent() && !branch.equals(commitAt(ref))) {
            throw new InputException("'" + ref + "' names a branch and something else, such as a tag; write refs/heads/"
                    + ref + " or refs/tags/" + ref);
        }
        Optional<String> found = branch.isPresent() ? branch : commitAt(ref);
        if (found.isEmpty()) {
            found = commitAt("refs/remotes/origin/" + ref);
        }
        if (found.isEmpty()) {
            throw new InputException("no branch, tag or commit '" + ref + "' is here"
                    + (isShallow()
                            ? ": " + SHALLOW
                            : ". 'git branch --all' lists the branches, and 'git fetch' brings new ones"));
        }
        return found.get();
    }

    public Optional<String> commonAncestor(String one, String other) throws IOException, InterruptedException {
        return git.ask("merge-base", one, other);
    }

    /** Where the head left the base. */
    public String mergeBase(String base, String head) throws IOException, InterruptedException {
        Optional<String> found = commonAncestor(base, head);
        // Where history is cut off short of a common ancestor, a better one may lie behind the cut.
        if (isShallow()
                && (found.isEmpty()
                        || !git.run("rev-list", "--max-parents=0", base, head, "^" + found.get(), "--")
                                .isEmpty())) {
            throw new InputException("the merge base cannot be found: " + SHALLOW);
        }
        return found.orElseThrow(() -> new InputException(abbreviate(base) + " and " + abbreviate(head)
                + " have no common ancestor: give a base from which the head has branched off"));
    }

    /** The commit and its first parents, newest first. */
    public List<String> firstParents(String commit, int most) throws IOException, InterruptedException {
        return git.run("rev-list", "--first-parent", "--max-count=" + most, commit, "--")
                .lines()
                .toList();
    }

    /** Of the commit and its first parents, newest first. */
    public List<CommitDetails> details(String commit, int most) throws IOException, InterruptedException {
        return CommitLog.read(git.run(CommitLog.arguments(commit, most)));
    }

    /** Each branch's tip by its name, the latest first. */
    public Map<String, String> branches() throws IOException, InterruptedException {
        Map<String, String> tips = new LinkedHashMap<>();
        git.run("for-each-ref", "--sort=-committerdate", "--format=%(objectname) %(refname:lstrip=2)", "refs/heads/")
                .lines()
                .map(line -> line.split(" ", 2))
                .forEach(parts -> tips.put(parts[1], parts[0]));
        return tips;
    }

    public Optional<String> currentBranch() throws IOException, InterruptedException {
        return git.ask("symbolic-ref", "--quiet", "HEAD").map(ref -> ref.replaceFirst("^refs/heads/", ""));
    }

    public String subject(String commit) throws IOException, InterruptedException {
        return git.run("log", "-1", "--no-show-signature", "--encoding=UTF-8", "--format=%s", commit, "--");
    }

    public boolean hasUncommittedChanges() throws IOException, InterruptedException {
        return !git.run("status", "--porcelain", "--untracked-files=no").isEmpty();
    }

    /**
     * What the work tree has that its commit lacks: edits, deletions, and new files that git does not ignore.
     *
     * @param skipped a folder that may lie in the work tree and is no part of it
     */
    public Overlay uncommitted(Path skipped) throws IOException, InterruptedException {
        List<String> untracked = paths("ls-files", "-z", "--others", "--exclude-standard");
        List<Path> foreign = Stream.concat(
                        Stream.of(Files.exists(skipped) ? skipped.toRealPath() : skipped),
                        untracked.stream()
                                .filter(path -> path.endsWith("/pyvenv.cfg"))
                                .map(path -> root().resolve(path).getParent()))
                .toList();
        List<String> paths = Stream.concat(
                        paths("diff", "-z", "--name-only", "--no-renames", "--ignore-submodules", "HEAD", "--")
                                .stream(),
                        untracked.stream()
                                .filter(path -> !path.endsWith("/") && !path.contains("__pycache__/"))
                                .filter(path -> foreign.stream().noneMatch(root().resolve(path)::startsWith)))
                .toList();
        if (paths.stream()
                        .mapToLong(path -> root().resolve(path).toFile().length())
                        .sum()
                > MOST_UNCOMMITTED_BYTES) {
            throw new InputException("the work tree has over 1 GiB of uncommitted files. Have git ignore those that are"
                    + " no part of the project, or give --head HEAD to check only what is committed");
        }
        return Overlay.of(root(), paths).snapshot();
    }

    /** Whether a submodule's files differ from the commit that the work tree's commit names for it. */
    public boolean hasEditedSubmodule() throws IOException, InterruptedException {
        return git.run("status", "--porcelain=v2", "--untracked-files=no")
                .lines()
                .anyMatch(line -> line.matches("\\S+ \\S+ S.*"));
    }

    /** The files in which two commits differ. */
    public List<String> changedFiles(String one, String other) throws IOException, InterruptedException {
        return paths("diff-tree", "-r", "-z", "--name-only", "--ignore-submodules", one, other, "--");
    }

    /** Whether the commit has a file or folder at this path from the root. */
    public boolean has(String commit, String path) throws IOException, InterruptedException {
        return git.ask("cat-file", "-e", commit + ":" + path).isPresent();
    }

    /** The commit's {@code ablate.toml}. */
    public Optional<RepositorySettings> settings(String commit) throws IOException, InterruptedException {
        Git.Answer file = git.call("cat-file", "blob", commit + ":" + RepositorySettings.FILE);
        return file.status() == 0 ? Optional.of(RepositorySettings.parse(file.output())) : Optional.empty();
    }

    /**
     * Writes a commit's files to a new folder. That is a repository too, with the tags, since builds ask git for their
     * version. It borrows this one's objects, and has none of its configuration, where CI services keep their tokens.
     */
    public void checkOut(String commit, Path folder) throws IOException, InterruptedException {
        Git copy = Git.in(Files.createDirectories(folder), git.environment());
        // Its refs are written as files below.
        copy.with("GIT_DEFAULT_REF_FORMAT", "files")
                .run(
                        "init",
                        "--quiet",
                        "--template=",
                        "--object-format=" + git.run("rev-parse", "--show-object-format"));
        copy.run("config", "--", "remote.origin.url", originWithoutCredentials());
        Path common = root().resolve(git.run("rev-parse", "--git-common-dir"));
        Path own = copy.folder().resolve(".git");
        Files.writeString(own.resolve("objects/info/alternates"), common.resolve("objects") + "\n");
        if (Files.exists(common.resolve("shallow"))) {
            Files.copy(common.resolve("shallow"), own.resolve("shallow"));
        }
        Files.write(
                own.resolve("packed-refs"),
                git.call("for-each-ref", "--format=%(objectname) %(refname)", "refs/tags/")
                        .output());
        Files.writeString(own.resolve("HEAD"), commit + "\n");
        // Run from here, so that a partial clone can fetch what it lacks.
        git.with("GIT_INDEX_FILE", own.resolve("index").toString())
                .run(
                        "--work-tree=" + copy.folder(),
                        "-c",
                        "core.sparseCheckout=false",
                        "-c",
                        "core.splitIndex=false",
                        "-c",
                        "core.fsmonitor=false",
                        "read-tree",
                        "--no-recurse-submodules",
                        "--reset",
                        "-u",
                        commit);
    }

    private List<String> paths(String... arguments) throws IOException, InterruptedException {
        return Stream.of(git.run(arguments).split("\0"))
                .filter(path -> !path.isEmpty())
                .toList();
    }

    /** What a submodule's relative address starts from. */
    private String originWithoutCredentials() throws IOException, InterruptedException {
        String address = git.ask("config", "remote.origin.url").orElse(".");
        return address.contains(":")
                ? address.replaceFirst("^(https?://)[^/]*@", "$1").replaceFirst("^(\\w+://[^/:]*):[^/]*@", "$1@")
                : root().resolve(address).normalize().toString();
    }

    private Optional<String> commitAt(String revision) throws IOException, InterruptedException {
        return git.ask("rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}")
                .filter(commit -> commit.matches("[0-9a-f]{40,64}"));
    }

    private boolean isShallow() throws IOException, InterruptedException {
        return git.run("rev-parse", "--is-shallow-repository").equals("true");
    }
}
