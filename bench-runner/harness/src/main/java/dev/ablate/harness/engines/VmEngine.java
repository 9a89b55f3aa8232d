package dev.ablate.harness.engines;

import dev.ablate.harness.host.Cpus;
import dev.ablate.harness.process.Worker;
import dev.ablate.harness.process.WorkerException;
import dev.ablate.results.model.Counters;
import dev.ablate.results.model.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The embedded VM, in a JVM of its own.
 *
 * @param folder the {@code lib/vm} of another build; null for this build's
 */
public record VmEngine(String variant, @Nullable Path folder) implements Engine {
    private static final long JVM_OWN_MEMORY = 512 << 20;

    @Override
    public ReadyTarget check(TargetSpec spec, Launcher launcher) throws IOException, InterruptedException {
        List<String> switches = folder == null
                ? TargetSpec.parse(variant).switches().stream().map(Enum::name).toList()
                : launcher.describe(spec, "a build of the VM")
                        .path("switches")
                        .valueStream()
                        .map(JsonNode::asString)
                        .toList();
        String harness = HARNESS_VERSION + ", JDK " + System.getProperty("java.version");
        Target target =
                new Target(spec.label(), variant, switches, "Ablate VM", String.join(" ", Jvm.TIMING_FLAGS), harness);
        return new ReadyTarget(spec, target, variant, Warming.JVM, null, true, true);
    }

    @Override
    public void prepare(TargetSpec spec, Launcher launcher) throws IOException, InterruptedException {
        new ClassArchive(Jvm.engine(this), launcher).make(spec);
    }

    @Override
    public List<String> command(Launch launch, List<Path> readable, Launcher launcher) throws IOException {
        List<String> flags = new ArrayList<>(Jvm.flags(launch.purpose()));
        flags.add(new ClassArchive(Jvm.engine(this), launcher).flag(launch.purpose()));
        return Jvm.fork(
                this, launcher.options(), flags, launcher.scratch().python().resolve("ablate_driver.py"), readable);
    }

    @Override
    public long memorySlack() {
        return JVM_OWN_MEMORY;
    }

    @Override
    public boolean forks() {
        return false;
    }

    @Override
    public boolean hasOwnThreads() {
        return true;
    }

    @Override
    public void pin(Worker worker, int cpu) throws InterruptedException {
        Cpus.pin(worker.tree().root(), cpu);
    }

    @Override
    public Count count(Worker worker, long loops) throws WorkerException, InterruptedException {
        JsonNode counted = worker.ask("counted", "count", Map.of("loops", loops));
        return new Count(
                counted.path("seconds").asDouble(),
                JsonMapper.shared().treeToValue(counted.path("counters"), Counters.class));
    }

    @Override
    public ProgramSteps countProgram(ReadyTarget target, List<String> program, Path answers, Launcher launcher) {
        Path answer = answers.resolve("counters.json");
        return new ProgramSteps(
                List.of(new ProgramSteps.Step(Jvm.program(variant, answer, program), answer)),
                () -> JsonMapper.shared().readValue(answer, Counters.class));
    }

    @Override
    public TargetSpec without(TargetSpec spec, List<String> names) {
        boolean all = names.stream().anyMatch(name -> name.strip().equalsIgnoreCase("all"));
        String changed = TargetSpec.parse(all ? "none" : VmSwitchboard.changed(variant, "-", names))
                .label();
        TargetSpec target = spec.withEngine(new VmEngine(changed, folder));
        return spec.label().startsWith(variant)
                ? target.withLabel(changed + spec.label().substring(variant.length()))
                : target;
    }

    @Override
    public Switchboard switches(TargetSpec spec, Launcher launcher) {
        return new VmSwitchboard(spec, TargetSpec.parse(variant));
    }

    @Override
    public Object program() {
        return Jvm.engine(this);
    }
}
