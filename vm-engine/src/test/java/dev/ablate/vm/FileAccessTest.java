package dev.ablate.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An interpreter that works in {@code work}, may read {@code data}, and is given nothing of {@code other}. */
class FileAccessTest {
    @TempDir
    private Path root;

    private Interpreter python;

    @BeforeEach
    void start() throws IOException {
        for (String folder : List.of("work", "data", "other")) {
            Files.writeString(Files.createDirectory(root.resolve(folder)).resolve("file.py"), "x = 1");
        }
        Files.createSymbolicLink(root.resolve("work/out"), root.resolve("other"));
        Files.createSymbolicLink(root.resolve("work/dangling"), root.resolve("other/new"));
        Files.createSymbolicLink(root.resolve("other/in"), root.resolve("work"));
        python = Interpreter.builder()
                .files(FileAccess.none().write(root.resolve("work")).read(root.resolve("data")))
                .environment(Map.of("GIVEN", "yes"))
                .build();
        python.define("work", root.resolve("work").toString());
        python.exec("import posix, sys; posix.chdir(work)", "setup");
    }

    @AfterEach
    void stop() {
        python.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "open('../other/file.py')",
                "open('../other/absent')",
                "open('out/file.py')",
                "open('dangling', 'w')",
                "open('../data/file.py', 'r+')",
                "open('../data/new', 'x')",
                "posix.open('../data/new', posix.O_RDONLY | posix.O_CREAT)",
                "posix.stat('out')",
                "posix.lstat('out/')",
                "posix.lstat('../other/file.py')",
                "posix.listdir('..')",
                "posix.scandir('out')",
                "posix.chdir('../other')",
                "posix.mkdir('../data/new')",
                "posix.unlink('../data/file.py')",
                "posix.unlink('../other/in')",
                "posix.rename('../other/in/', 'moved')",
                "posix.rename('../data/file.py', 'moved')",
                "posix.replace('file.py', '../data/file.py')",
                "posix.link('../data/file.py', 'alias')",
                "posix.symlink('file.py', '../data/new')",
                "posix.truncate('../data/file.py', 0)",
                "posix.chown('../data/file.py', -1, -1)",
                "posix.utime('../data/file.py')",
                "posix.chmod('../data/file.py', 0)",
                "posix.fchmod(posix.open('../data/file.py', posix.O_RDONLY), 0)",
            })
    void refuses(String statement) {
        python.exec("""
                refusal = None
                try: %s
                except PermissionError as e: refusal = e.strerror
                """.formatted(statement), "case");

        assertThat(python.eval("refusal")).isEqualTo("Not among the files that this interpreter may use");
        assertThat(root.resolve("data/file.py")).hasContent("x = 1");
        assertThat(root.resolve("data/new")).doesNotExist();
        assertThat(root.resolve("other/new")).doesNotExist();
        assertThat(Files.exists(root.resolve("other/in"), LinkOption.NOFOLLOW_LINKS))
                .isTrue();
    }

    @Test
    void allowsWhatWasGiven() {
        python.exec("""
                import os, shutil
                os.makedirs(work, exist_ok=True)
                os.makedirs(work + '/a/b')
                shutil.copy('../data/file.py', 'a/b')
                os.unlink('out')
                """, "case");

        assertThat(root.resolve("work/a/b/file.py")).hasContent("x = 1");
        assertThat(root.resolve("other/file.py")).exists();
        assertThat(python.eval("dict(os.environ)")).isEqualTo(Map.of("GIVEN", "yes"));
        assertThat(python.eval("os.access(os.__file__, os.R_OK), os.access(os.__file__, os.W_OK)"))
                .isEqualTo(List.of(true, false));
    }

    @Test
    void importsOnlyFromReadableFoldersAndWritesNothingThere() {
        python.exec("sys.dont_write_bytecode = False; sys.path[:0] = [work + '/../other', work]; import file", "case");

        assertThat(python.eval("file.__file__"))
                .isEqualTo(root.resolve("work/file.py").toString());
        assertThat(root.resolve("work/__pycache__")).doesNotExist();
    }

    @Test
    void theWorkingDirectoryIsEachInterpretersOwn() {
        try (Interpreter second = Interpreter.builder().build()) {
            assertThat(second.eval("__import__('posix').getcwd()"))
                    .isEqualTo(Path.of("").toAbsolutePath().toString());
        }
    }

    @Test
    void closingWritesWhatFilesHeldBack() {
        python.exec("log = open('log', 'w'); log.write('last words')", "case");
        python.close();

        assertThat(root.resolve("work/log")).hasContent("last words");
    }

    @Test
    void filesThatAreDroppedUnclosedDoNotPileUp() {
        assertThat((Long) python.eval("max(open('file.py', 'rb', 0).fileno() for _ in range(2500))"))
                .isLessThan(1100);
    }
}
