package dev.ablate.harness.rounds;

import dev.ablate.harness.CancelledException;
import dev.ablate.harness.Division;
import dev.ablate.harness.Listener;
import dev.ablate.harness.Options;
import dev.ablate.harness.Progress;
import dev.ablate.harness.engines.Launcher;
import dev.ablate.harness.engines.Nurseries;
import dev.ablate.harness.engines.ReadyTarget;
import dev.ablate.harness.engines.Switchboard;
import dev.ablate.harness.engines.TargetSpec;
import dev.ablate.harness.host.Cpus;
import dev.ablate.harness.host.Host;
import dev.ablate.harness.host.MachineLock;
import dev.ablate.harness.passes.Stage;
import dev.ablate.harness.suites.Lister;
import dev.ablate.harness.suites.Task;
import dev.ablate.harness.suites.Workloads;
import dev.ablate.results.model.Machine;
import dev.ablate.results.model.Plan;
import dev.ablate.results.model.Results;
import dev.ablate.results.model.Run;
import dev.ablate.results.model.WorkloadId;
import dev.ablate.results.model.WorkloadResult;
import dev.ablate.results.stats.StoppingRule;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;

/** One sitting of the harness. Its observations share an attempt, and so can be paired. */
public final class Sitting implements AutoCloseable {
    private final Options options;
    private final Listener listener;
    private final Instant startedAt = Instant.now();
    private final Map<String, String> conditions = Host.conditions();
    private final Machine machine;
    private final Venue venue;

    public Sitting(Options options, Listener listener) throws IOException, InterruptedException {
        this.options = options;
        this.listener = listener;
        this.machine = Host.machine().withName(options.machineName());
        Launcher launcher = new Launcher(options);
        this.venue = new Venue(
                launcher,
                new Nurseries(launcher),
                new OwnFiles(launcher),
                UUID.randomUUID().toString(),
                options.pinned() ? Cpus.allowed() : List.of());
    }

    /** @throws InputException if a target does not start */
    public List<ReadyTarget> check(List<TargetSpec> specs) throws IOException, InterruptedException {
        return venue.launcher().check(specs);
    }

    public Switchboard switches(TargetSpec spec) throws IOException, InterruptedException {
        return spec.engine().switches(spec, venue.launcher());
    }

    /** The wanted workloads. Those that only Python can name are listed by these targets. */
    public List<Task> tasks(Workloads workloads, List<TargetSpec> listers) throws IOException, InterruptedException {
        List<Task> listed = workloads.tasks(lister(listers), options);
        Predicate<WorkloadId> wanted =
                listener.division().among(listed.stream().map(Task::id).toList());
        return listed.stream().filter(task -> wanted.test(task.id())).toList();
    }

    public Lister lister(List<TargetSpec> listers) {
        return new Listing(venue, listers);
    }

    /** For untimed work before the rounds. Hold the machine during it: it would disturb another's measurement. */
    public Stage stage(Task task) {
        return venue.stage(task, false);
    }

    public MachineLock lock() throws IOException, InterruptedException {
        return MachineLock.acquire(options, listener);
    }

    /**
     * Measures in sweeps, each of which gives some workloads one more round. The machine is let go between rounds, so that
     * a long job does not hog it.
     *
     * @param each the time for each comparison, unless the options have a budget
     */
    public Results measure(List<Entry> planned, Duration each) throws IOException, InterruptedException {
        Division.Portion portion = listener.division()
                .of(planned.stream().mapToInt(Entry::comparisons).sum());
        List<Entry> entries = planned.stream()
                .filter(entry -> portion.workloads().test(entry.task().id()))
                .toList();
        Plan plan = new Plan(portion.comparisons(), options.margin());
        List<Ledger> ledgers = entries.stream()
                .map(entry -> new Ledger(entry, plan, each, venue))
                .toList();
        Integer rounds = options.rounds();
        if (rounds != null
                && rounds < StoppingRule.minRounds(plan)
                && entries.stream().anyMatch(entry -> entry.targets().size() > 1)) {
            listener.tooFewRounds(rounds, StoppingRule.minRounds(plan));
        }
        try {
            new Sweeps(ledgers, plan, portion.budgetShare()).run();
        } catch (InterruptedException e) {
            throw new CancelledException(results(ledgers, plan));
        } finally {
            venue.nurseries().close();
        }
        return results(ledgers, plan);
    }

    private final class Sweeps {
        private final Schedule schedule = new Schedule(options);
        private final Map<Object, Integer> roundsByGroup = new HashMap<>();
        private final List<Ledger> open;
        private final int total;
        private final Plan plan;
        private double spentByEnded;

        /** The workloads that have had their round of the present seed, and so of its nurseries. */
        private final Set<Ledger> served = new HashSet<>();

        private long seed;
        private int index;

        Sweeps(List<Ledger> ledgers, Plan plan, double budgetShare) {
            Optional.ofNullable(options.budget())
                    .ifPresent(budget -> schedule.spend((1 - budgetShare) * (double) budget.toMillis() / 1000));
            this.open = new ArrayList<>(ledgers);
            this.total = ledgers.size();
            this.plan = plan;
        }

        void run() throws IOException, InterruptedException {
            while (true) {
                for (Ledger ledger : List.copyOf(open)) {
                    endIfDone(ledger);
                }
                if (open.isEmpty()) {
                    return;
                }
                sweep(schedule.nextSweep(open, Ledger::need, Ledger::group));
            }
        }

        /** Workloads that share a process share its seed, and so the number of their round. */
        @SuppressWarnings("try")
        private void sweep(List<Ledger> ledgers) throws IOException, InterruptedException {
            Object group = ledgers.get(0).group();
            if (served.isEmpty()
                    || !served.iterator().next().group().equals(group)
                    || !Collections.disjoint(served, ledgers)) {
                venue.nurseries().close();
                served.clear();
                seed = ThreadLocalRandom.current().nextLong();
                index = roundsByGroup.merge(group, 1, Integer::sum) - 1;
            }
            served.addAll(ledgers);
            for (Ledger ledger : ledgers) {
                if (schedule.allows(ledger.need())) {
                    try (MachineLock unused = lock()) {
                        report(ledger);
                        DoubleConsumer account = ledger.spent() == 0 ? schedule::spendOnFirstRound : schedule::spend;
                        account.accept(ledger.runRound(seed, index));
                    }
                }
                endIfDone(ledger);
            }
        }

        @SuppressWarnings("try")
        private void endIfDone(Ledger ledger) throws IOException, InterruptedException {
            if (!ledger.isOpen() || !schedule.allows(ledger.need())) {
                try (MachineLock unused = lock()) {
                    ledger.runPasses();
                }
                open.remove(ledger);
                spentByEnded += ledger.spent();
                ledger.skips().forEach((target, reason) -> listener.skipped(ledger.title(), target, reason));
                listener.finished(results(List.of(ledger), plan));
            }
        }

        private void report(Ledger ledger) {
            int done = total - open.size();
            Duration left = schedule.timeLeft(open.stream().map(Ledger::need).toList(), done, spentByEnded);
            listener.progress(new Progress(
                    ledger.title(), done, total, ledger.need().rounds(), ledger.comparisons(), ledger.alone(), left));
        }
    }

    /** One run for each target, with every workload of which anything is known. */
    private Results results(List<Ledger> ledgers, Plan plan) {
        Map<ReadyTarget, List<WorkloadResult>> byTarget = new LinkedHashMap<>();
        ledgers.forEach(ledger -> ledger.results()
                .forEach((target, result) -> byTarget.computeIfAbsent(target, unused -> new ArrayList<>())
                        .add(result)));
        return new Results(byTarget.entrySet().stream()
                .map(run -> new Run(run.getKey().target(), machine, null, startedAt, plan, conditions, run.getValue()))
                .toList());
    }

    @Override
    @SuppressWarnings("try")
    public void close() throws IOException {
        try (Launcher unused = venue.launcher()) {
            venue.nurseries().close();
            venue.files().close();
        }
    }
}
