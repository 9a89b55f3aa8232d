package dev.ablate.vm.codec;

import com.ibm.icu.lang.UCharacter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Unicode's names of characters. */
public final class CharacterNames {
    private CharacterNames() {}

    public static @Nullable String nameOf(int c) {
        String name = UCharacter.getName(c);
        // Of the ideographs that are named by number, Python 3.12 knows only the CJK ones.
        return name == null || name.startsWith("TANGUT IDEOGRAPH-") ? null : name;
    }

    /** By name or alias, in any case; -1 if there is none. */
    public static int find(String name) {
        String wanted = name.toUpperCase(Locale.ROOT);
        int c = UCharacter.getCharFromName(wanted);
        if (c >= 0) {
            return wanted.equals(nameOf(c)) ? c : -1;
        }
        c = UCharacter.getCharFromNameAlias(wanted);
        // ICU has only the aliases that correct a name. The JDK names the control characters.
        for (int control = 0; c < 0 && control < 0xA0; control++) {
            if (Character.isISOControl(control) && isNamed(control, wanted)) {
                return control;
            }
        }
        return c;
    }

    /** The JDK writes {@code LINE FEED (LF)} where Unicode has two aliases. */
    private static boolean isNamed(int control, String wanted) {
        String name = Character.getName(control);
        return name.equals(wanted) || name.startsWith(wanted + " (") || name.endsWith(" (" + wanted + ")");
    }
}
