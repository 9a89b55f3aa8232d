package dev.ablate.vm.types.text;

import dev.ablate.vm.object.CodeUnits;
import dev.ablate.vm.object.PyStr;

/** Finds text in text, and bytes in bytes, in linear time. */
final class Search {
    /** Up to this length of needle, the worst case of a plain search is still cheap. */
    private static final int SHORT_NEEDLE = 32;

    private Search() {}

    /** The part of a sequence that optional slice bounds select. Its start may lie past its end. */
    record Window(int start, int end) {
        static Window of(long start, long end, int length) {
            return new Window((int) (start < 0 ? Math.max(start + length, 0) : Math.min(start, length + 1L)), (int)
                    (end < 0 ? Math.max(end + length, 0) : Math.min(end, length)));
        }
    }

    static boolean matchesAt(CodeUnits haystack, int offset, CodeUnits needle) {
        for (int i = 0, length = needle.length(); i < length; i++) {
            if (haystack.at(offset + i) != needle.at(i)) {
                return false;
            }
        }
        return true;
    }

    static boolean hasAffix(CodeUnits haystack, CodeUnits affix, Window window, boolean atEnd) {
        int last = window.end - affix.length();
        return last >= window.start && matchesAt(haystack, atEnd ? last : window.start, affix);
    }

    /** The first match that lies within the range, or -1. */
    static int first(CodeUnits haystack, CodeUnits needle, int from, int to) {
        int length = needle.length();
        if (to - from < length) {
            return -1;
        } else if (length == 0) {
            return from;
        } else if (length > SHORT_NEEDLE) {
            return scan(haystack, needle, from, to, false);
        }
        // String.indexOf cannot be told where to stop, so it serves only where it would not overrun by much.
        if (haystack instanceof PyStr text && needle instanceof PyStr sought && text.length() - to <= to - from) {
            // A str that is still growing is flattened only by a search long enough to pay for that.
            int early = text.isBuffered() ? step(text, sought, from, Math.min(to, from + text.length() / 8)) : -1;
            if (early >= 0) {
                return early;
            }
            String chars = text.isBuffered() && to - from <= text.length() / 8 ? null : text.narrow();
            String wanted = sought.narrow();
            if (chars != null && wanted != null) {
                int found = length == 1 ? chars.indexOf(wanted.charAt(0), from) : chars.indexOf(wanted, from);
                return found <= to - length ? found : -1;
            }
        }
        return step(haystack, needle, from, to);
    }

    private static int step(CodeUnits haystack, CodeUnits needle, int from, int to) {
        int length = needle.length();
        int head = needle.at(0);
        for (int i = from; i <= to - length; i++) {
            if (haystack.at(i) == head && matchesAt(haystack, i, needle)) {
                return i;
            }
        }
        return -1;
    }

    static int last(CodeUnits haystack, CodeUnits needle, int from, int to) {
        if (needle.length() > SHORT_NEEDLE && to - from >= needle.length()) {
            return scan(haystack, needle, from, to, true);
        }
        for (int i = to - needle.length(); i >= from; i--) {
            if (matchesAt(haystack, i, needle)) {
                return i;
            }
        }
        return -1;
    }

    static int count(CodeUnits haystack, CodeUnits needle, Window window) {
        if (needle.length() == 0) {
            return Math.max(window.end - window.start + 1, 0);
        }
        int count = 0;
        for (int at = window.start; (at = first(haystack, needle, at, window.end)) >= 0; at += needle.length()) {
            count++;
        }
        return count;
    }

    /** Knuth, Morris and Pratt's search, in either direction. */
    private static int scan(CodeUnits haystack, CodeUnits needle, int from, int to, boolean backwards) {
        int length = needle.length();
        int[] pattern = new int[length];
        int[] border = new int[length];
        for (int i = 0, matched = 0; i < length; i++) {
            pattern[i] = needle.at(backwards ? length - 1 - i : i);
            matched = i == 0 ? 0 : advance(pattern, border, matched, pattern[i]);
            border[i] = matched;
        }
        for (int i = 0, matched = 0; i < to - from; i++) {
            int index = backwards ? to - 1 - i : from + i;
            matched = advance(pattern, border, matched, haystack.at(index));
            if (matched == length) {
                return backwards ? index : index - length + 1;
            }
        }
        return -1;
    }

    private static int advance(int[] pattern, int[] border, int matched, int unit) {
        int kept = matched;
        while (kept > 0 && pattern[kept] != unit) {
            kept = border[kept - 1];
        }
        return pattern[kept] == unit ? kept + 1 : 0;
    }
}
