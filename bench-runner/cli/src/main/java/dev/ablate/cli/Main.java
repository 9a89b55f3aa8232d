package dev.ablate.cli;

import dev.ablate.cli.check.CheckCommand;
import dev.ablate.cli.check.TrackCommand;
import dev.ablate.cli.comment.CommentCommand;
import dev.ablate.cli.explain.ExplainCommand;
import dev.ablate.cli.init.InitCommand;
import dev.ablate.cli.measuring.ProfileCommand;
import dev.ablate.cli.measuring.RunCommand;
import dev.ablate.cli.measuring.StudyCommand;
import dev.ablate.cli.measuring.TimeitCommand;
import dev.ablate.cli.results.ChangesCommand;
import dev.ablate.cli.results.CompareCommand;
import dev.ablate.cli.results.ShowCommand;
import dev.ablate.cli.server.DeleteCommand;
import dev.ablate.cli.server.ExportCommand;
import dev.ablate.cli.server.ImportCommand;
import dev.ablate.cli.server.RenameCommand;
import dev.ablate.cli.server.RunnerCommand;
import dev.ablate.cli.server.ServeCommand;
import dev.ablate.cli.server.SignInCommand;
import dev.ablate.cli.server.SubmitCommand;
import dev.ablate.cli.server.UpCommand;
import dev.ablate.protocol.client.ServerException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Dispatches to a subcommand, and turns whatever goes wrong into one line and an exit status. */
@Command(
        name = "ablate",
        description = "Benchmarks for people who make Python faster.",
        synopsisSubcommandLabel = "COMMAND",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        scope = ScopeType.INHERIT)
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        int status = run(Console.system(), arguments);
        // An exit waits 0.3 s for a thread that is in a system call, and before JDK 21 an HTTP client cannot be closed.
        Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("HttpClient-\\d+-SelectorManager"))
                .forEach(Thread::interrupt);
        System.exit(status);
    }

    /** In the order in which the help lists them. Each is a {@code Callable<Integer>} that returns an exit status. */
    private static List<Object> subcommands(Console console, CommandLine ablate) {
        return List.of(
                new InitCommand(console),
                new UpCommand(console),
                new TimeitCommand(console),
                new RunCommand(console),
                new CheckCommand(console),
                new CommentCommand(console),
                new ProfileCommand(console),
                new ExplainCommand(console),
                new StudyCommand(console),
                new SwitchesCommand(console),
                new PythonCommand(),
                new ShowCommand(console),
                new CompareCommand(console),
                new ChangesCommand(console),
                new TrackCommand(console),
                new SubmitCommand(console),
                new ExportCommand(console),
                new ImportCommand(console),
                new DeleteCommand(console),
                new RenameCommand(console),
                new SignInCommand(console),
                new ServeCommand(console),
                new RunnerCommand(console),
                new CompletionCommand(console, ablate));
    }

    /** Reading the options of every command would take most of a start, and only completion needs them all. */
    private static CommandLine commands(Console console, String wanted) {
        CommandLine ablate = new CommandLine(new Main());
        if (wanted.isEmpty()) {
            ablate.getCommandSpec()
                    .usageMessage()
                    .footer("%nIn a project, start with 'ablate init'. 'ablate COMMAND --help' describes a command.");
        }
        for (Object each : subcommands(console, ablate)) {
            Command about = Objects.requireNonNull(each.getClass().getAnnotation(Command.class));
            if (wanted.equals(about.name()) || wanted.equals("completion")) {
                ablate.addSubcommand(each);
            } else {
                CommandSpec outline = CommandSpec.create().name(about.name());
                outline.usageMessage().description(about.description());
                ablate.addSubcommand(outline);
            }
        }
        return ablate;
    }

    public static int run(Console console, String... arguments) {
        String wanted = Stream.of(arguments)
                .filter(word -> !word.startsWith("-"))
                .findFirst()
                .orElse("");
        CommandLine ablate = commands(console, wanted)
                .setOut(console.out())
                .setErr(console.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(console.usesColor() ? Ansi.ON : Ansi.OFF))
                .setExpandAtFiles(false) // a statement may start with a decorator
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((wrong, unused) -> reportWrongCall(console, wrong))
                .setExecutionExceptionHandler((thrown, command, parsed) -> report(console, thrown));
        String version = "ablate "
                + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
        ablate.getCommandSpec().version(version);
        ablate.getSubcommands().values().forEach(each -> each.getCommandSpec().version(version));
        try {
            if (arguments.length == 0) {
                ablate.usage(console.err());
                return ExitStatus.UNUSABLE;
            }
            return ablate.execute(arguments);
        } finally {
            console.out().flush();
            console.err().flush();
        }
    }

    private static int reportWrongCall(Console console, ParameterException wrong) {
        String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
        String message = String.valueOf(wrong.getMessage());
        List<String> suggestions = List.of();
        if (wrong instanceof UnmatchedArgumentException unmatched) {
            suggestions = unmatched.getSuggestions();
            if (!unmatched.isUnknownOption() && wrong.getCommandLine().getParent() == null) {
                message = "unknown command '" + unmatched.getUnmatched().get(0) + "'";
            }
        }
        String hint = suggestions.isEmpty() ? "see " + command + " --help" : "did you mean " + suggestions.get(0) + "?";
        console.err().println(command + ": " + message + " (" + hint + ")");
        return ExitStatus.UNUSABLE;
    }

    private static int report(Console console, Exception thrown) {
        Exception cause = thrown instanceof UncheckedIOException unchecked && unchecked.getCause() != null
                ? unchecked.getCause()
                : thrown;
        console.err().println("ablate: " + describe(cause));
        if (console.environment().containsKey("ABLATE_DEBUG")) {
            thrown.printStackTrace(console.err());
        }
        return cause instanceof CommandException ended ? ended.status() : ExitStatus.UNUSABLE;
    }

    private static String describe(Exception thrown) {
        if (thrown instanceof NoSuchFileException missing) {
            return missing.getFile() + ": no such file or folder";
        }
        if (thrown instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied";
        }
        boolean meantForUsers = thrown instanceof CommandException
                || thrown instanceof ServerException
                || thrown instanceof IOException
                || thrown instanceof IllegalArgumentException;
        String message = thrown.getMessage();
        return meantForUsers && message != null
                ? message
                : "internal error: " + thrown + " (ABLATE_DEBUG=1 shows where)";
    }
}
