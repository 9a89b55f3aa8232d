package dev.ablate.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;

/** What one call of the command line printed and returned. */
public record Invocation(int status, String out, String err) {
    public static Invocation of(String... arguments) {
        return in(Path.of(""), Map.of(), arguments);
    }

    public static Invocation in(Path directory, Map<String, String> environment, String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        var console = new Console(new PrintWriter(out), new PrintWriter(err), false, false, environment, directory);
        int status = Main.run(console, arguments);
        return new Invocation(status, out.toString(), err.toString());
    }
}
