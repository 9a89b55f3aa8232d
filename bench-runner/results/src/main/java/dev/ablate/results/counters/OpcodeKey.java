package dev.ablate.results.counters;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A pystats key about one opcode, such as {@code opcode[LOAD_ATTR].specialization.failure_kinds[27]}.
 *
 * @param counter what follows the opcode, without its index: {@code specialization.failure_kinds}
 * @param index a failure kind, or the second opcode of a pair
 */
record OpcodeKey(String opcode, String counter, @Nullable String index) {
    static final String EXECUTIONS = "execution_count";
    static final String FAILURE_KINDS = "specialization.failure_kinds";
    static final String PAIRS = "pair_count";

    private static final Pattern SHAPE = Pattern.compile("opcode\\[(\\w+)]\\.([\\w.]+)(?:\\[(\\w+)])?");

    static @Nullable OpcodeKey parse(String key) {
        Matcher parts = SHAPE.matcher(key);
        return parts.matches() ? new OpcodeKey(parts.group(1), parts.group(2), parts.group(3)) : null;
    }

    static boolean isNumber(String name) {
        return Character.isDigit(name.charAt(0));
    }

    @Nullable
    String failureKind() {
        return counter.equals(FAILURE_KINDS) ? index : null;
    }

    @Override
    public String toString() {
        return "opcode[" + opcode + "]." + counter + (index == null ? "" : "[" + index + "]");
    }
}
