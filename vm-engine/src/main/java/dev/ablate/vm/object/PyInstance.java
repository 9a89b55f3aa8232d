package dev.ablate.vm.object;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An instance of {@code object} or of a Python class with no other built-in base. Its attributes begin as
 * <em>values</em>: entries of {@link #slots} from {@link PyType#slotCount} on, indexed by the class's shared keys. Once a
 * dict is materialized, all values are null for good.
 */
public sealed class PyInstance extends PyObject permits FinalizedInstance {
    private static final int UNORDERED = Integer.MAX_VALUE - 1;
    private static final int NO_VALUES = Integer.MAX_VALUE;

    /**
     * The first slot after the last value set. While values are set in the order of the keys, that is the dict's order
     * too. Otherwise this is UNORDERED, and the dict's slot holds the order as a byte array.
     */
    private int nextInOrder;

    public PyInstance(PyType type) {
        super(type);
        SharedKeys keys = type.sharedKeys;
        if (keys != null) {
            slots = new Object[type.slotCount + keys.reserve()];
        } else {
            nextInOrder = NO_VALUES;
            if (type.slotCount > 1) {
                slots = new Object[type.slotCount];
            }
        }
    }

    /** As {@code object.__new__} makes one. */
    public static PyInstance of(PyType type) {
        return type.special(Special.DEL) == null ? new PyInstance(type) : new FinalizedInstance(type);
    }

    public boolean hasValues() {
        return nextInOrder != NO_VALUES;
    }

    /** Sets the value at an index of {@link #slots}. The instance must have values. */
    public void setValue(int slot, Object value) {
        Object[] values = slots;
        if (slot >= nextInOrder) {
            nextInOrder = slot + 1;
        } else if (values[slot] == null) {
            recordOrder(slot);
        }
        values[slot] = value;
    }

    @Override
    public @Nullable Object ownAttribute(PyStr name) {
        if (!hasValues()) {
            return super.ownAttribute(name);
        }
        int index = keys().indexOf(name);
        return index < 0 ? null : slots[type.slotCount + index];
    }

    @Override
    public void setOwnAttribute(PyStr name, Object value) {
        if (hasValues()) {
            int index = keys().indexOf(name);
            if (index < 0 && (index = keys().add(name)) >= 0) {
                type.forget(name);
            }
            if (index >= 0) {
                setValue(type.slotCount + index, value);
                return;
            }
        }
        dict().put(name, value);
    }

    @Override
    public boolean deleteOwnAttribute(PyStr name) {
        if (!hasValues()) {
            return super.deleteOwnAttribute(name);
        }
        int index = keys().indexOf(name);
        if (index < 0 || slots[type.slotCount + index] == null) {
            return false;
        }
        slots[type.slotCount + index] = null;
        return true;
    }

    @Override
    public PyDict dict() {
        if (!hasValues()) {
            return super.dict();
        }
        PyDict dict = new PyDict();
        for (byte index : order()) {
            dict.put(keys().nameAt(index), slots[type.slotCount + index]);
        }
        replaceDict(dict);
        return dict;
    }

    @Override
    public void replaceDict(PyDict dict) {
        if (hasValues()) {
            Arrays.fill(slots, type.slotCount, slots.length, null);
            nextInOrder = NO_VALUES;
        }
        super.replaceDict(dict);
    }

    private SharedKeys keys() {
        return Objects.requireNonNull(type.sharedKeys);
    }

    private void recordOrder(int slot) {
        byte[] before = order();
        byte[] after = Arrays.copyOf(before, before.length + 1);
        after[before.length] = (byte) (slot - type.slotCount);
        slots[DICT_SLOT] = after;
        nextInOrder = UNORDERED;
    }

    /** The key indexes of the values that are set, oldest first. */
    private byte[] order() {
        byte[] recorded = (byte[]) slots[DICT_SLOT];
        byte[] order = new byte[recorded == null ? keys().size() : recorded.length];
        int count = 0;
        for (int i = 0; i < order.length; i++) {
            int index = recorded == null ? i : recorded[i];
            if (slots[type.slotCount + index] != null) {
                order[count++] = (byte) index;
            }
        }
        return Arrays.copyOf(order, count);
    }
}
