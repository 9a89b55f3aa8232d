package dev.ablate.vm.types.classes;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PySlotMember;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.Special;
import dev.ablate.vm.object.TypeFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Which classes' instances have room for which others'. */
final class Layouts {
    private Layouts() {}

    /** The base whose layout extends all the others'. */
    static PyType bestBase(PyType[] bases) {
        PyType best = bases[0];
        for (PyType base : bases) {
            if (!base.is(TypeFlag.SUBCLASSABLE)) {
                throw Errors.typeError("type '" + base.name() + "' is not an acceptable base type");
            } else if (!solid(best).isSubtypeOf(solid(base))) {
                if (!solid(base).isSubtypeOf(solid(best))) {
                    throw Errors.typeError("multiple bases have instance lay-out conflict");
                }
                best = base;
            }
        }
        return best;
    }

    /** The nearest ancestor that adds to the layout: with members, or with a Java class of its own. */
    static PyType solid(PyType type) {
        PyType base = type.layoutBase();
        if (base == null || type.slotCount > base.slotCount || (!type.isHeap() && !type.inherits(Special.NEW, base))) {
            return type;
        }
        return type.isHeap() || base != PyType.OBJECT ? solid(base) : type;
    }

    static void requireCompatible(PyType current, PyType wanted, String attribute) {
        if (!solid(current.builtinBase()).equals(solid(wanted.builtinBase()))
                || current.hasDict() != wanted.hasDict()
                || current.is(TypeFlag.WEAK_REFERENCEABLE) != wanted.is(TypeFlag.WEAK_REFERENCEABLE)
                || !haveSameMembers(solid(current), solid(wanted))) {
            throw Errors.typeError(attribute + " assignment: '" + wanted.name() + "' object layout differs from '"
                    + current.name() + "'");
        }
    }

    private static boolean haveSameMembers(PyType a, PyType b) {
        return a == b
                || (a.isHeap()
                        && b.isHeap()
                        && a.slotCount == b.slotCount
                        && solid(Objects.requireNonNull(a.layoutBase()))
                                == solid(Objects.requireNonNull(b.layoutBase()))
                        && memberNames(a).equals(memberNames(b)));
    }

    private static List<PyStr> memberNames(PyType type) {
        List<PyStr> names = new ArrayList<>();
        PyDict dict = type.dict();
        for (int i = dict.nextEntry(0); i >= 0; i = dict.nextEntry(i + 1)) {
            if (dict.valueAt(i) instanceof PySlotMember member && member.owner == type) {
                names.add(member.name);
            }
        }
        return names;
    }
}
