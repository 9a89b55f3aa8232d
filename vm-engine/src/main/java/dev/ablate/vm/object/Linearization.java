package dev.ablate.vm.object;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The C3 method resolution order. */
public final class Linearization {
    private Linearization() {}

    public static PyType[] of(PyType type, PyType[] bases) {
        PyType[][] lists = new PyType[bases.length + 1][];
        for (int i = 0; i < bases.length; i++) {
            lists[i] = bases[i].mro();
            if (lists[i].length == 0) {
                throw Errors.typeError("Cannot extend an incomplete type '" + bases[i].name() + "'");
            }
            if (indexOf(bases, bases[i], i + 1) >= 0) {
                throw Errors.typeError("duplicate base class " + bases[i].shortName());
            }
        }
        lists[bases.length] = bases;
        int[] heads = new int[lists.length];
        List<PyType> order = new ArrayList<>();
        for (PyType next = type; next != null; next = nextOf(lists, heads)) {
            order.add(next);
            for (int i = 0; i < lists.length; i++) {
                if (heads[i] < lists[i].length && lists[i][heads[i]] == next) {
                    heads[i]++;
                }
            }
        }
        return order.toArray(new PyType[0]);
    }

    /** The first head that is in no list's tail; null when all lists are used up. */
    private static @Nullable PyType nextOf(PyType[][] lists, int[] heads) {
        Set<String> blocked = new LinkedHashSet<>();
        for (int i = 0; i < lists.length; i++) {
            if (heads[i] < lists[i].length) {
                PyType candidate = lists[i][heads[i]];
                if (!isInATail(candidate, lists, heads)) {
                    return candidate;
                }
                blocked.add(candidate.shortName());
            }
        }
        if (blocked.isEmpty()) {
            return null;
        }
        throw Errors.typeError(
                "Cannot create a consistent method resolution\norder (MRO) for bases " + String.join(", ", blocked));
    }

    private static boolean isInATail(PyType candidate, PyType[][] lists, int[] heads) {
        for (int i = 0; i < lists.length; i++) {
            if (indexOf(lists[i], candidate, heads[i] + 1) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static int indexOf(PyType[] list, PyType wanted, int from) {
        for (int i = from; i < list.length; i++) {
            if (list[i] == wanted) {
                return i;
            }
        }
        return -1;
    }
}
