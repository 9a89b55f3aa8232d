package dev.ablate.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = "%nTo use it: eval \"$(ablate completion)\"")
final class CompletionCommand implements Callable<Integer> {
    private final Console console;
    private final CommandLine ablate;

    CompletionCommand(Console console, CommandLine ablate) {
        this.console = console;
        this.ablate = ablate;
    }

    @Override
    public Integer call() {
        console.out().print(AutoComplete.bash(ablate.getCommandName(), ablate));
        return ExitStatus.DONE;
    }
}
