package dev.ablate.cli.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ablate.protocol.git.Recipe;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/** The texts of the files that a project is given. */
final class Templates {
    private Templates() {}

    static String settings(String suite) {
        return """
                # What `ablate check` measures, and how it builds each commit.
                suite = %s
                threshold = 5  # the slowdown that fails a check, in percent

                """.formatted(quoted(suite));
    }

    /** The key must come before the first table, so it ends the first paragraph. */
    static String withSkip(String settings, List<String> workloads, long seconds) {
        int end = settings.indexOf("\n\n") + 1;
        return settings.substring(0, end)
                + "# One call of each takes over " + seconds + " s.\n"
                + workloads.stream()
                        .map(Templates::quoted)
                        .collect(Collectors.joining(",\n  ", "skip = [\n  ", ",\n]\n"))
                + settings.substring(end);
    }

    static String recipe(Recipe recipe) {
        StringBuilder text =
                new StringBuilder("[recipe]\nkind = " + quoted(recipe.kind().label()) + "\n");
        if (recipe.python() != null) {
            text.append("python = ").append(quoted(recipe.python())).append('\n');
        }
        List<String> install = recipe.install();
        if (install != null) {
            List<String> arguments = install.stream().map(Templates::quoted).toList();
            text.append("# The arguments of `pip install`, in a new virtual environment for each commit.\n")
                    .append(
                            arguments.size() > 3
                                    ? arguments.stream()
                                            .collect(Collectors.joining(",\n  ", "install = [\n  ", ",\n]\n"))
                                    : "install = [" + String.join(", ", arguments) + "]\n");
        }
        return text.toString();
    }

    static String example(String module) {
        return """
                # Each workload is a piece of Python to time. `ablate run` times them all.
                name = "MODULE"

                [[workload]]
                name = "import"
                description = "Imports MODULE in a new Python."
                import = "MODULE"

                # Add what your users wait for. The setup is not timed.
                #
                # [[workload]]
                # name = "typical_call"
                # setup = "import MODULE; data = list(range(1000))"
                # statement = "MODULE.your_function(data)"
                """.replace("MODULE", module);
    }

    static String workflow(String action) {
        return """
                name: Benchmark pull request

                on: pull_request

                permissions:
                  contents: read
                  pull-requests: write

                jobs:
                  check:
                    runs-on: ubuntu-latest
                    steps:
                      - uses: %s
                """.formatted(action);
    }

    /** The repository and tag of this release, as the build recorded them. Maven would take an at sign for its own. */
    static String ownAction() throws IOException {
        try (InputStream in = requireNonNull(Templates.class.getResourceAsStream("action.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip().replace(' ', '@');
        }
    }

    /** TOML reads a JSON string as the same text. */
    private static String quoted(String text) {
        return JsonMapper.shared().writeValueAsString(text);
    }
}
