package dev.ablate.fork;

import dev.ablate.vm.Counters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Counters as the fields of a message, which the harness's {@code Counting} reads. */
final class Counts {
    private static final Set<String> HARNESS_FILES = Set.of("<ablate>", "<pyperf>");

    /** @param position tells apart the sites of one line */
    private record Place(String file, int line, String family, int position) {}

    private Counts() {}

    static List<Object> fields(Counters counters) {
        List<Object> fields = totals(counters);
        for (Counters.Site site : counters.sites()) {
            add(site.file(), site.line(), List.of(site), fields);
        }
        return fields;
    }

    /**
     * With the sites of the timing loop placed in the user's setup and statement. The copies of a duplicated statement
     * are added up, and the harness's own sites are left out.
     *
     * @param origins the driver's: for each line of the loop's text, the part and line that it came from
     */
    static List<Object> fields(Counters counters, List<?> origins) {
        Map<List<Object>, Integer> seenOnLine = new HashMap<>();
        Map<Place, List<Counters.Site>> places = new LinkedHashMap<>();
        for (Counters.Site site : counters.sites()) {
            int position = seenOnLine.merge(List.of(site.file(), site.line(), site.family()), 1, Integer::sum);
            Place place = new Place(site.file(), site.line(), site.family(), position);
            if (site.file().equals("<workload>") && site.line() > 0 && site.line() <= origins.size()) {
                List<?> origin = (List<?>) origins.get(site.line() - 1);
                place = new Place((String) origin.get(0), ((Long) origin.get(1)).intValue(), site.family(), position);
            }
            if (!HARNESS_FILES.contains(place.file())) {
                places.computeIfAbsent(place, unused -> new ArrayList<>()).add(site);
            }
        }
        List<Object> fields = totals(counters);
        places.forEach((place, copies) -> add(place.file(), place.line(), copies, fields));
        return fields;
    }

    private static List<Object> totals(Counters counters) {
        List<Object> fields = new ArrayList<>(List.of(counters.totals().size()));
        counters.totals().forEach((key, count) -> Collections.addAll(fields, key, count));
        return fields;
    }

    private static void add(String file, int line, List<Counters.Site> copies, List<Object> fields) {
        Counters.Site site = copies.get(copies.size() - 1);
        Collections.addAll(fields, file, site.function(), line, site.family());
        Collections.addAll(fields, Objects.toString(site.form(), ""), Objects.toString(site.failure(), ""));
        fields.add(copies.stream().mapToLong(Counters.Site::hits).sum());
        fields.add(copies.stream().mapToLong(Counters.Site::misses).sum());
        fields.add(copies.stream().mapToLong(Counters.Site::deferred).sum());
    }
}
