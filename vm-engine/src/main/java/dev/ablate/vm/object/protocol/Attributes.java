package dev.ablate.vm.object.protocol;

import static dev.ablate.vm.object.PySingleton.NONE;
import static dev.ablate.vm.object.protocol.Ops.typeName;
import static dev.ablate.vm.object.protocol.Ops.typeOf;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.Lookup;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyFunction;
import dev.ablate.vm.object.PyInstance;
import dev.ablate.vm.object.PyMethodDescriptor;
import dev.ablate.vm.object.PyModule;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.Special;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Getting, setting and deleting attributes of any value. */
public final class Attributes {
    private Attributes() {}

    public static Object get(Object owner, String name) {
        return get(owner, PyStr.intern(name));
    }

    public static Object get(Object owner, PyStr name) {
        PyType type = typeOf(owner);
        if (type.attributeAccess() != AttributeAccess.OBJECT || type.special(Special.GETATTR) != null) {
            return getByType(owner, type, name);
        }
        Object value = genericGet(owner, type, name);
        if (value == null) {
            throw missing(owner, name);
        }
        return value;
    }

    private static Object getByType(Object owner, PyType type, PyStr name) {
        Object fallback = type.special(Special.GETATTR);
        if (fallback == null) {
            Object value = getattribute(owner, type, name);
            if (value == null) {
                throw missing(owner, name);
            }
            return value;
        }
        Object value = getattributeOrNull(owner, type, name);
        return value != null ? value : callFallback(fallback, owner, name);
    }

    public static @Nullable Object lookup(Object owner, String name) {
        return lookup(owner, PyStr.intern(name));
    }

    /** As {@link #get}, but null in place of an AttributeError. */
    public static @Nullable Object lookup(Object owner, PyStr name) {
        PyType type = typeOf(owner);
        Object value = getattributeOrNull(owner, type, name);
        Object fallback = value == null ? type.special(Special.GETATTR) : null;
        if (fallback == null) {
            return value;
        }
        try {
            return Calls.callSpecial(fallback, owner, name);
        } catch (PyError e) {
            e.rethrowUnless(Exceptions.ATTRIBUTE_ERROR);
            return null;
        }
    }

    /** A special method: looked up on the type alone, and bound. */
    public static @Nullable Object lookupSpecial(Object owner, String name) {
        PyType type = typeOf(owner);
        Object found = type.lookup(PyStr.intern(name));
        return found == null ? null : bind(found, owner, type);
    }

    public static void set(Object owner, String name, Object value) {
        set(owner, PyStr.intern(name), value);
    }

    /** A null value deletes. */
    public static void set(Object owner, PyStr name, @Nullable Object value) {
        PyType type = typeOf(owner);
        if (type.hasGenericSetattr()) {
            genericSet(owner, name, value);
        } else if (value == null) {
            Calls.callSpecial(Objects.requireNonNull(type.special(Special.DELATTR)), owner, name);
        } else {
            Calls.callSpecial(Objects.requireNonNull(type.special(Special.SETATTR)), owner, name, value);
        }
    }

    /** {@code object.__getattribute__}; null where the attribute is missing. */
    public static @Nullable Object genericGet(Object owner, PyType type, PyStr name) {
        Lookup found = type.find(name);
        Object held = owner instanceof PyObject object ? object.slot(found.slot()) : null;
        return held != null ? held : genericGet(owner, type, name, found.inherited());
    }

    /** The same, where the caller has looked the name up on the type. */
    public static @Nullable Object genericGet(Object owner, PyType type, PyStr name, @Nullable Object inherited) {
        if (inherited != null && overridesInstance(inherited)) {
            return bind(inherited, owner, type);
        }
        Object own = type.hasDict() ? ((PyObject) owner).ownAttribute(name) : null;
        return own != null || inherited == null ? own : bind(inherited, owner, type);
    }

    /** {@code type.__getattribute__}; null where the attribute is missing. */
    public static @Nullable Object classGet(PyType owner, PyStr name) {
        Object onMetaclass = owner.type.lookup(name);
        if (onMetaclass != null && overridesInstance(onMetaclass)) {
            return bind(onMetaclass, owner, owner.type);
        }
        Object onClass = owner.lookup(name);
        if (onClass != null) {
            return bind(onClass, null, owner);
        }
        return onMetaclass == null ? null : bind(onMetaclass, owner, owner.type);
    }

    /** {@code object.__setattr__}; a null value deletes. */
    public static void genericSet(Object owner, PyStr name, @Nullable Object value) {
        PyType type = typeOf(owner);
        Lookup found = type.find(name);
        Object inherited = found.inherited();
        if (value != null && found.isValue() && owner instanceof PyInstance instance && instance.hasValues()) {
            instance.setValue(found.slot(), value);
        } else if (inherited instanceof PyObject descriptor && descriptor.type.isDataDescriptor()) {
            setThrough(descriptor, owner, value);
        } else if (!type.hasDict()) {
            throw inherited == null
                    ? missing(owner, name)
                    : Errors.attributeError("'" + type.name() + "' object attribute '" + name + "' is read-only");
        } else if (value != null) {
            ((PyObject) owner).setOwnAttribute(name, value);
        } else if (!((PyObject) owner).deleteOwnAttribute(name)) {
            throw missing(owner, name);
        }
    }

    /** Applies the attribute's {@code __get__}, if it has one. The instance is null for access through the class. */
    public static Object bind(Object attribute, @Nullable Object instance, PyType owner) {
        if (!(attribute instanceof PyObject descriptor)) {
            return attribute;
        }
        if (!descriptor.type.isHeap()) {
            return descriptor.descriptorGet(instance, owner);
        }
        Object get = descriptor.type.special(Special.GET);
        return get == null ? attribute : Calls.call(get, descriptor, Ops.orNone(instance), owner);
    }

    /** Whether binding this attribute only supplies {@code self}, so that a call can skip the bound method. */
    public static boolean isMethod(@Nullable Object attribute) {
        return attribute instanceof PyFunction || attribute instanceof PyMethodDescriptor;
    }

    /** The method that {@code owner.name} would bind to the owner; null if that gives anything else. */
    public static @Nullable Object unboundMethod(Object owner, PyStr name) {
        PyType type = typeOf(owner);
        if (type.attributeAccess() != AttributeAccess.OBJECT) {
            return null;
        }
        Lookup found = type.find(name);
        if (found.method() != null && (!(owner instanceof PyObject object) || object.existingDict() == null)) {
            return found.method();
        }
        Object inherited = found.inherited();
        return isMethod(inherited) && (!type.hasDict() || ((PyObject) owner).ownAttribute(name) == null)
                ? inherited
                : null;
    }

    /** Checks an attribute's name that came from Python. */
    public static PyStr name(Object name) {
        if (name instanceof PyStr text) {
            return text;
        }
        throw Errors.typeError("attribute name must be string, not '" + typeName(name) + "'");
    }

    public static PyError missing(Object owner, PyStr name) {
        String message;
        if (owner instanceof PyType type) {
            message = "type object '" + type.name() + "' has no attribute '" + name + "'";
        } else if (owner instanceof PyModule module) {
            message = module.describeMissing(name);
        } else {
            message = "'" + typeName(owner) + "' object has no attribute '" + name + "'";
        }
        return withSubject(Errors.attributeError(message), owner, name);
    }

    /** Lets a traceback suggest a similar name. */
    private static PyError withSubject(PyError error, Object owner, PyStr name) {
        PyException exception = error.exception;
        if (error.is(Exceptions.ATTRIBUTE_ERROR) && exception.member(Exceptions.ATTRIBUTE_ERROR, "name") == NONE) {
            exception.setMember(Exceptions.ATTRIBUTE_ERROR, "name", name);
            exception.setMember(Exceptions.ATTRIBUTE_ERROR, "obj", owner);
        }
        return error;
    }

    private static Object callFallback(Object fallback, Object owner, PyStr name) {
        try {
            return Calls.callSpecial(fallback, owner, name);
        } catch (PyError e) {
            throw withSubject(e, owner, name);
        }
    }

    private static boolean overridesInstance(Object attribute) {
        return attribute instanceof PyObject descriptor
                && descriptor.type.isDataDescriptor()
                && descriptor.type.special(Special.GET) != null;
    }

    private static void setThrough(PyObject descriptor, Object owner, @Nullable Object value) {
        if (!descriptor.type.isHeap()) {
            descriptor.descriptorSet(owner, value);
            return;
        }
        Special wanted = value == null ? Special.DELETE : Special.SET;
        Object method = descriptor.type.special(wanted);
        if (method == null) {
            throw Errors.attributeError(wanted.dunder.toString());
        } else if (value == null) {
            Calls.callSpecial(method, descriptor, owner);
        } else {
            Calls.callSpecial(method, descriptor, owner, value);
        }
    }

    private static @Nullable Object getattribute(Object owner, PyType type, PyStr name) {
        AttributeAccess access = type.attributeAccess();
        if (access == AttributeAccess.OBJECT) {
            return genericGet(owner, type, name);
        } else if (access == AttributeAccess.TYPE) {
            return classGet((PyType) owner, name);
        } else if (access == AttributeAccess.MODULE) {
            return ((PyModule) owner).find(name);
        }
        Object custom = type.special(Special.GETATTRIBUTE);
        return custom == null ? null : Calls.callSpecial(custom, owner, name);
    }

    private static @Nullable Object getattributeOrNull(Object owner, PyType type, PyStr name) {
        try {
            return getattribute(owner, type, name);
        } catch (PyError e) {
            e.rethrowUnless(Exceptions.ATTRIBUTE_ERROR);
            return null;
        }
    }
}
