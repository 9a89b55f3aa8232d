package dev.ablate.bindings;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parsed {@link Def#value()}.
 *
 * @param parameters every parameter in the order written, {@code *args} and {@code **kwargs} included
 */
public record Signature(String name, List<Parameter> parameters) {
    /** The default that stands for "absent". */
    public static final String ABSENT = "?";

    public enum Passing {
        POSITIONAL_ONLY,
        POSITIONAL_OR_KEYWORD,
        VAR_POSITIONAL,
        KEYWORD_ONLY,
        VAR_KEYWORD
    }

    public record Parameter(
            String name, Passing passing, @Nullable String defaultText) {
        public boolean isPositional() {
            return passing == Passing.POSITIONAL_ONLY || passing == Passing.POSITIONAL_OR_KEYWORD;
        }

        public boolean isVariadic() {
            return passing == Passing.VAR_POSITIONAL || passing == Passing.VAR_KEYWORD;
        }

        public boolean isRequired() {
            return defaultText == null && !isVariadic();
        }
    }

    public static Signature parse(String text) {
        int open = text.indexOf('(');
        if (open < 0 || !text.endsWith(")")) {
            throw new IllegalArgumentException("expected name(parameters), not " + text);
        }
        List<String> items = splitAtCommas(text, open + 1, text.length() - 1);
        List<Parameter> parameters = new ArrayList<>();
        Passing passing = items.contains("/") ? Passing.POSITIONAL_ONLY : Passing.POSITIONAL_OR_KEYWORD;
        for (String item : items) {
            int equals = item.indexOf('=');
            if (item.equals("/")) {
                passing = Passing.POSITIONAL_OR_KEYWORD;
            } else if (item.startsWith("**")) {
                parameters.add(new Parameter(item.substring(2), Passing.VAR_KEYWORD, null));
            } else if (item.startsWith("*")) {
                if (item.length() > 1) {
                    parameters.add(new Parameter(item.substring(1), Passing.VAR_POSITIONAL, null));
                }
                passing = Passing.KEYWORD_ONLY;
            } else if (equals < 0) {
                parameters.add(new Parameter(item, passing, null));
            } else {
                parameters.add(new Parameter(item.substring(0, equals), passing, item.substring(equals + 1)));
            }
        }
        return new Signature(text.substring(0, open), parameters);
    }

    public Convention impliedConvention() {
        for (Parameter parameter : parameters) {
            if (parameter.passing() != Passing.POSITIONAL_ONLY && parameter.passing() != Passing.VAR_POSITIONAL) {
                return Convention.FASTCALL_KEYWORDS;
            }
        }
        if (parameters.isEmpty()) {
            return Convention.NOARGS;
        }
        return parameters.size() == 1 && parameters.get(0).isRequired() ? Convention.O : Convention.FASTCALL;
    }

    private static List<String> splitAtCommas(String text, int start, int end) {
        List<String> items = new ArrayList<>();
        boolean quoted = false;
        int from = start;
        for (int i = start; i < end; i++) {
            char c = text.charAt(i);
            quoted ^= c == '\'';
            if (c == ',' && !quoted) {
                items.add(text.substring(from, i).strip());
                from = i + 1;
            }
        }
        if (from < end) {
            items.add(text.substring(from, end).strip());
        }
        return items;
    }
}
