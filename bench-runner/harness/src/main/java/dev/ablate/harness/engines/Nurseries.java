package dev.ablate.harness.engines;

import dev.ablate.harness.process.Assignment;
import dev.ablate.harness.process.Nursery;
import dev.ablate.harness.process.Worker;
import dev.ablate.harness.process.WorkerException;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Lets workloads share their costly start: one fresh process for each target and round, which forks for each of them. */
public final class Nurseries implements AutoCloseable {
    private record Key(
            TargetSpec spec,
            Map<String, Object> shared,
            Launch.Purpose purpose,
            long seed,
            boolean fixedAddresses,
            boolean watched) {}

    private final Launcher launcher;
    private final Map<Key, Nursery> open = new ConcurrentHashMap<>();
    private final Set<Map<String, Object>> unforkable = ConcurrentHashMap.newKeySet();

    public Nurseries(Launcher launcher) {
        this.launcher = launcher;
    }

    public boolean serves(ReadyTarget target, Assignment assignment) {
        return target.engine().forks() && !assignment.shared().isEmpty() && !unforkable.contains(assignment.shared());
    }

    /** From now on, each workload of this start gets a process of its own. */
    public void giveUp(Assignment assignment) {
        unforkable.add(assignment.shared());
        open.forEach((key, nursery) -> {
            if (key.shared().equals(assignment.shared()) && open.remove(key, nursery)) {
                nursery.close();
            }
        });
    }

    /** A process that loads the workload. Two targets may call this at once, but one target only after its last has ended. */
    public Worker start(ReadyTarget target, Assignment assignment, Launch launch)
            throws IOException, WorkerException, InterruptedException {
        if (!serves(target, assignment)) {
            return launcher.start(target.spec(), assignment, launch);
        }
        Key key = new Key(
                target.spec().withLabel(target.label()),
                assignment.shared(),
                launch.purpose(),
                launch.seed(),
                launch.fixedAddresses(),
                launch.watch() != null);
        Nursery nursery = open.get(key);
        if (nursery == null) {
            nursery = launcher.nursery(target.spec(), assignment, launch);
            open.put(key, nursery);
            if (!nursery.canFork()) {
                unforkable.add(assignment.shared());
                open.remove(key, nursery);
                nursery.close();
                return launcher.start(target.spec(), assignment, launch);
            }
        }
        return launcher.fork(nursery, target.spec(), assignment, launch);
    }

    /** Ends the round. Later calls start new ones. */
    @Override
    public void close() {
        Nursery.closeAll(open.values());
        open.clear();
    }
}
