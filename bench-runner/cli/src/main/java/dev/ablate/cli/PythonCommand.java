package dev.ablate.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Lists {@code python} in the help. The launcher starts the VM itself, which spares it this JVM's start. */
@Command(name = "python", description = "Run a Python program on the VM.")
final class PythonCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw CommandException.unusable("'python' must be the first argument of the ablate launcher");
    }
}
