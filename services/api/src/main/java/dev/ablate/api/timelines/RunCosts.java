package dev.ablate.api.timelines;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Interner;
import dev.ablate.api.runs.Levels;
import dev.ablate.api.web.Caches;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What each workload cost in a sealed run. A trend needs hundreds of runs, of which at most a few are new to it. */
@Component
class RunCosts {
    /** Which series a run has of a suite. Most runs have the same, and share one object. */
    static final class Layout {
        final String suite;
        final long[] series;
        final long[] workloads;
        final long[] scales;

        private Layout(String suite, List<Levels.Cost> costs) {
            this.suite = suite;
            series = costs.stream().mapToLong(Levels.Cost::series).toArray();
            workloads = costs.stream().mapToLong(Levels.Cost::workload).toArray();
            scales = costs.stream().mapToLong(Levels.Cost::scale).toArray();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Layout layout
                    && suite.equals(layout.suite)
                    && Arrays.equals(series, layout.series)
                    && Arrays.equals(workloads, layout.workloads)
                    && Arrays.equals(scales, layout.scales);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(series);
        }
    }

    /** @param logs one for each of the layout's series */
    record Costs(Layout layout, double[] logs, long bytes) {}

    private record Key(long run, long edition) {}

    private static final int SUITE_BYTES = 200;

    private final Levels levels;
    private final Interner<Layout> layouts = Interner.newWeakInterner();
    private final Cache<Key, List<Costs>> recent =
            Caches.of(0.08, suites -> suites.stream().mapToLong(Costs::bytes).sum());

    RunCosts(Levels levels) {
        this.levels = levels;
    }

    /** One for each suite. */
    List<Costs> of(long run, long edition) {
        return recent.get(
                new Key(run, edition),
                unused ->
                        levels.costsOf(run).stream()
                                .collect(Collectors.groupingBy(Levels.Cost::suite))
                                .entrySet()
                                .stream()
                                .map(suite -> pack(suite.getKey(), suite.getValue()))
                                .toList());
    }

    private Costs pack(String suite, List<Levels.Cost> costs) {
        Layout own = new Layout(suite, costs);
        Layout shared = layouts.intern(own);
        long arrays = shared == own ? 4 : 1;
        return new Costs(
                shared,
                costs.stream().mapToDouble(Levels.Cost::log).toArray(),
                SUITE_BYTES + suite.length() + arrays * Long.BYTES * costs.size());
    }
}
