package dev.ablate.fork;

import dev.ablate.vm.Counters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Counters as the fields of a message, which the harness's {@code Counting} reads. */
final class Counts {
    private Counts() {}

    static List<Object> fields(Counters counters) {
        List<Object> fields = new ArrayList<>(List.of(counters.totals().size()));
        counters.totals().forEach((key, count) -> Collections.addAll(fields, key, count));
        for (Counters.Site site : counters.sites()) {
            Collections.addAll(fields, site.file(), site.function(), site.line(), site.family());
            Collections.addAll(fields, Objects.toString(site.form(), ""), Objects.toString(site.failure(), ""));
            Collections.addAll(fields, site.hits(), site.misses(), site.deferred());
        }
        return fields;
    }
}
