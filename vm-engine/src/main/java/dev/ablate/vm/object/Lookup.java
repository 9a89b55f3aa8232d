package dev.ablate.vm.object;

import dev.ablate.vm.object.protocol.Attributes;
import org.jspecify.annotations.Nullable;

/**
 * What a class knows about one attribute of its instances. It is immutable, so that threads can share a built-in type's.
 *
 * @param inherited the attribute of the first class in the MRO that has one
 * @param slot the entry of {@link PyObject#slots} that is the attribute whenever it is set; past the end if there is none
 * @param method the inherited attribute, if it is a method that nothing but an instance's dict could hide
 */
public record Lookup(
        PyStr name,
        @Nullable Object inherited,
        int slot,
        @Nullable Object method) {
    private static final int NO_SLOT = Integer.MAX_VALUE;

    static Lookup of(PyType type, PyStr name, @Nullable Object inherited) {
        if (inherited instanceof PySlotMember member) {
            return new Lookup(name, member, type.isSubtypeOf(member.owner) ? member.index : NO_SLOT, null);
        }
        int key = type.sharedKeys == null ? -1 : type.sharedKeys.indexOf(name);
        if (key < 0) {
            return new Lookup(name, inherited, NO_SLOT, Attributes.isMethod(inherited) ? inherited : null);
        }
        return new Lookup(name, inherited, mayOverride(inherited) ? NO_SLOT : type.slotCount + key, null);
    }

    /** Whether the slot is one of an instance's values, and not a member of {@code __slots__}. */
    public boolean isValue() {
        return slot != NO_SLOT && !(inherited instanceof PySlotMember);
    }

    /** A Python class can get a {@code __set__} at any time, and a module can get such a class. */
    private static boolean mayOverride(@Nullable Object inherited) {
        return inherited instanceof PyObject object
                && (object.type.isHeap() || object instanceof PyModule || object.type.isDataDescriptor());
    }
}
