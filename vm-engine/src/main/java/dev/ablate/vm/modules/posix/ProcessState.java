package dev.ablate.vm.modules.posix;

import dev.ablate.vm.FileAccess;
import dev.ablate.vm.runtime.Host;
import dev.ablate.vm.runtime.Vm;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a process has one of, and so each interpreter has its own. */
final class ProcessState {
    /** The host's allowance, and the library. */
    final FileAccess files;

    Path directory = Path.of("").toAbsolutePath();

    /** Null until the program sets one; the process's own mask applies until then. */
    @Nullable
    Integer mask;

    private ProcessState() {
        Host host = Vm.current().host;
        files = host.files().isUnrestricted() ? host.files() : host.files().read(host.library());
    }

    static ProcessState current() {
        return Vm.current().state(ProcessState.class, ProcessState::new);
    }
}
