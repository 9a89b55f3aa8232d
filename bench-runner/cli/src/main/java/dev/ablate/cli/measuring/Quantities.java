package dev.ablate.cli.measuring;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the options that are a number with a unit. */
public final class Quantities {
    private static final Pattern QUANTITY = Pattern.compile("(\\d{1,12}(?:\\.\\d+)?|\\.\\d+) ?(\\D*)");

    private Quantities() {}

    public static final class Time implements ITypeConverter<Duration> {
        private static final Map<String, Double> MILLIS =
                Map.of("ms", 1.0, "", 1e3, "s", 1e3, "m", 6e4, "min", 6e4, "h", 36e5);

        @Override
        public Duration convert(String text) {
            return Duration.ofMillis(Math.round(read(text, MILLIS, "a time such as 30, 30s, 5m or 1h")));
        }
    }

    public static final class Bytes implements ITypeConverter<Long> {
        private static final Map<String, Double> BYTES =
                Map.of("", 0x1p20, "m", 0x1p20, "mb", 0x1p20, "mib", 0x1p20, "g", 0x1p30, "gb", 0x1p30, "gib", 0x1p30);

        @Override
        public Long convert(String text) {
            return Math.round(read(text, BYTES, "a size such as 512M or 4G"));
        }
    }

    /** Gives a fraction. */
    public static final class Percent implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return read(text, Map.of("", 1.0, "%", 1.0), "a percentage such as 2 or 0.5%") / 100;
        }
    }

    private static double read(String text, Map<String, Double> units, String expected) {
        Matcher parts = QUANTITY.matcher(text.strip());
        Double unit = parts.matches() ? units.get(parts.group(2).toLowerCase(Locale.ROOT)) : null;
        if (unit == null) {
            throw new TypeConversionException("'" + text + "' is not " + expected);
        }
        return Double.parseDouble(parts.group(1)) * unit;
    }
}
