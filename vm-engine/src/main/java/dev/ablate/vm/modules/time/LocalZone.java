package dev.ablate.vm.modules.time;

import dev.ablate.vm.object.Errors;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The local time zone, and its abbreviation if TZ gave one. */
record LocalZone(ZoneId id, @Nullable String abbreviation) {
    /** From the value of TZ: a zone's name, or a fixed offset such as {@code EST5}. C takes anything else for UTC. */
    static LocalZone named(@Nullable String variable) {
        if (variable == null) {
            return new LocalZone(ZoneId.systemDefault(), null);
        }
        String name = variable.startsWith(":") ? variable.substring(1) : variable;
        if (ZoneId.getAvailableZoneIds().contains(name) && !name.matches("GMT[-+].*")) {
            return new LocalZone(ZoneId.of(name), null);
        }
        Matcher posix = Pattern.compile("([A-Za-z]{3,})([-+]?)(0?\\d|1[0-7])(?::([0-5]\\d))?([A-Za-z].*)?")
                .matcher(name);
        if (!posix.matches()) {
            return new LocalZone(ZoneOffset.UTC, "UTC");
        } else if (posix.group(5) != null) {
            throw Errors.unsupported("daylight saving rules in TZ; name a zone, such as Europe/Paris");
        }
        int west = Integer.parseInt(posix.group(3)) * 3600
                + (posix.group(4) == null ? 0 : Integer.parseInt(posix.group(4)) * 60);
        return new LocalZone(ZoneOffset.ofTotalSeconds(posix.group(2).equals("-") ? west : -west), posix.group(1));
    }

    String name(boolean daylight) {
        return abbreviation != null
                ? abbreviation
                : TimeZone.getTimeZone(id).getDisplayName(daylight, TimeZone.SHORT, Locale.US);
    }
}
