package dev.ablate.vm.types.container;

import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyTuple;

/** What a view or iterator shows of a dict's entries. */
public enum DictPart {
    KEYS,
    VALUES,
    ITEMS;

    public Object of(PyDict dict, int entry) {
        if (this == ITEMS) {
            return PyTuple.of(dict.keyAt(entry), dict.valueAt(entry));
        }
        return this == KEYS ? dict.keyAt(entry) : dict.valueAt(entry);
    }
}
