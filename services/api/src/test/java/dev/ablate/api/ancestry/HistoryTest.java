package dev.ablate.api.ancestry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
    /** Uploads to one branch in order, each as "commit" or "parent<commit". */
    private static Branch branchOf(String uploads) {
        Map<String, String> parents = new HashMap<>();
        List<String> measured = new ArrayList<>();
        for (String upload : uploads.split(" ")) {
            String[] parts = upload.split("<");
            measured.add(0, parts[parts.length - 1]);
            if (parts.length == 2) {
                parents.put(parts[1], parts[0]);
            }
        }
        return new History(parents, Map.of("main", measured)).branch("main").orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "in order,              a a<b b<c,             a b c,     true",
        "out of order,          b<c a a<b,             a b c,     true",
        "an amended tip,        a a<b a<x,             a x,       true",
        "a force-push,          a a<b b<c a<x x<y y<z, a x y z,   true",
        "a tag off the line,    a a<b b<c a<t,         a b c,     true",
        "a stray commit,        a a<b b<c q<t,         a b c,     true",
        "an unmeasured parent,  a<b b<c,               a b c,     true",
        "no parents,            c a b,                 c a b,     false",
        "gaps between uploads,  a<b c<d e<f,           a b c d e f, false",
        "a claimed cycle,       b<a a<b,               a b,       true",
    })
    void aBranchFollowsItsParents(String situation, String uploads, String commits, boolean byAncestry) {
        Branch branch = branchOf(uploads);
        if (situation.contains("cycle")) {
            assertThat(branch.commits()).containsExactlyInAnyOrder(commits.split(" "));
        } else {
            assertThat(branch.commits()).containsExactly(commits.split(" "));
        }
        assertThat(branch.isByAncestry()).isEqualTo(byAncestry);
    }

    @Test
    void aLongHistoryNeedsNoDeepStack() {
        String uploads =
                IntStream.range(0, 100_000).mapToObj(i -> i + "<" + (i + 1)).collect(Collectors.joining(" "));
        assertThat(branchOf(uploads).positionOf("100000")).isEqualTo(100_000);
    }
}
