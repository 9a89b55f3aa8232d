package dev.ablate.results.counters;

import dev.ablate.results.Counters;
import dev.ablate.results.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which counters moved between two runs of a workload.
 *
 * @param moved the largest difference first; pairs of opcodes are left out
 * @param notes what could not be compared, and why
 */
public record CounterComparison(List<Moved> moved, List<IdleForm> idleForms, List<String> notes) {
    /** A counter has moved when it differs by more than this share of its larger value. */
    private static final double LEAST_MOVE = 0.01;

    /** @param key the pystats key, with names for numbers where they are known */
    public record Moved(String key, long base, long head) {
        /** The key without its boilerplate: {@code LOAD_ATTR hit}. */
        public String title() {
            OpcodeKey parts = OpcodeKey.parse(key);
            if (parts == null) {
                return key;
            }
            String opcode = (OpcodeKey.isNumber(parts.opcode()) ? "opcode " : "") + parts.opcode();
            return parts.failureKind() != null
                    ? opcode + " failure kind " + parts.failureKind()
                    : opcode + " "
                            + parts.counter()
                                    .replace("specialization.", "")
                                    .replace(OpcodeKey.EXECUTIONS, "executions");
        }
    }

    public static CounterComparison of(Counters base, Counters head) {
        return of(base, head, Target.labelled("base"), Target.labelled("head"));
    }

    /** With the targets, it also finds the toggled forms that never ran. */
    public static CounterComparison of(Counters base, Counters head, Target baseTarget, Target headTarget) {
        Counters before = Numbering.named(base);
        Counters after = Numbering.named(head);
        List<String> notes = new ArrayList<>();
        boolean opcodesMatch = match("Opcodes", before, after, OpcodeKey::opcode, notes);
        boolean kindsMatch = opcodesMatch && match("Failure kinds", before, after, OpcodeKey::failureKind, notes);
        Set<String> keys = new TreeSet<>(before.totals().keySet());
        keys.addAll(after.totals().keySet());
        List<Moved> moved = keys.stream()
                .filter(key -> isCompared(key, opcodesMatch, kindsMatch))
                .map(key -> new Moved(key, before.total(key), after.total(key)))
                .filter(each -> distance(each) > LEAST_MOVE * (double) Math.max(each.base(), each.head()))
                .sorted(Comparator.comparingDouble(CounterComparison::distance).reversed())
                .toList();
        List<IdleForm> idle = new ArrayList<>(IdleForm.find(after, headTarget, baseTarget));
        idle.addAll(IdleForm.find(before, baseTarget, headTarget));
        return new CounterComparison(moved, List.copyOf(idle), List.copyOf(notes));
    }

    /** Whether the two sides mean the same by their opcodes, or by their failure kinds. */
    private static boolean match(
            String what, Counters base, Counters head, Function<OpcodeKey, @Nullable String> part, List<String> notes) {
        List<String> before =
                Totals.keys(base).map(part).filter(Objects::nonNull).toList();
        List<String> after =
                Totals.keys(head).map(part).filter(Objects::nonNull).toList();
        if (!isNumbered(before) && !isNumbered(after)) {
            return true;
        }
        if (base.python() != null && base.python().equals(head.python())) {
            return true;
        }
        boolean mixed = !before.isEmpty() && !after.isEmpty() && isNumbered(before) != isNumbered(after);
        if (mixed || (base.python() != null && head.python() != null)) {
            notes.add(what + " are not compared: the two sides do not number them alike.");
            return false;
        }
        notes.add(what + " are compared by number, which holds only if both sides are the same version of Python.");
        return true;
    }

    private static boolean isNumbered(List<String> names) {
        return !names.isEmpty() && names.stream().allMatch(OpcodeKey::isNumber);
    }

    private static boolean isCompared(String text, boolean opcodesMatch, boolean kindsMatch) {
        OpcodeKey key = OpcodeKey.parse(text);
        if (text.contains(OpcodeKey.PAIRS) || text.endsWith(".specializable")) {
            return false;
        }
        return key == null || (key.failureKind() == null ? opcodesMatch : kindsMatch);
    }

    private static double distance(Moved moved) {
        return (double) Math.abs(moved.head() - moved.base());
    }
}
