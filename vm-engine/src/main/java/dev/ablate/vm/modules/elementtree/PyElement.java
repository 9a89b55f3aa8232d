package dev.ablate.vm.modules.elementtree;

import static dev.ablate.vm.object.PySingleton.NONE;
import static dev.ablate.vm.object.protocol.Ops.typeName;
import static dev.ablate.vm.object.protocol.Ops.typeOf;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.bindings.Setter;
import dev.ablate.vm.exec.Vm;
import dev.ablate.vm.exec.Warnings;
import dev.ablate.vm.imports.Importer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyList;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PySequenceIterator;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.TypeFlag;
import dev.ablate.vm.object.protocol.Calls;
import dev.ablate.vm.object.protocol.Ops;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code Element}. Its dict of attributes and its list of children are made when they are first needed. */
@Builtins
final class PyElement extends PyObject implements PySequenceIterator.Bounded {
    static final PyType TYPE = PyType.builtin(
                    "xml.etree.ElementTree.Element", PyElement.class, ChildMethods.class, SearchMethods.class)
            .with(TypeFlag.SUBCLASSABLE, TypeFlag.WEAK_REFERENCEABLE)
            .build();

    @Getter("tag")
    Object tag;

    @Getter("text")
    Object text = NONE;

    @Getter("tail")
    Object tail = NONE;

    private @Nullable PyDict attributes;
    private @Nullable PyList children;

    /** Takes the dict over. */
    PyElement(PyType type, Object tag, @Nullable PyDict attributes) {
        super(type);
        this.tag = tag;
        this.attributes = attributes;
    }

    /** It holds nothing but elements. */
    PyList children() {
        if (children == null) {
            children = new PyList();
        }
        return children;
    }

    /** Null past the end. */
    @Nullable
    PyElement child(int index) {
        return children != null && index < children.size ? (PyElement) children.items[index] : null;
    }

    @Def("__new__(*args, **kwargs)")
    static Object create(PyType type, Object[] arguments, PyStr[] keywords) {
        return new PyElement(type, NONE, null);
    }

    @Def("__init__(tag, attrib=?, /, **extra)")
    void initialize(Object newTag, @Nullable PyDict given, PyDict named) {
        Object leading = given != null || named.size() == 0 ? given : named.remove(PyStr.intern("attrib"));
        if (leading instanceof PyDict dict) {
            attributes = dict.copy();
            attributes.putAll(named);
        } else if (leading != null) {
            throw Errors.typeError("attrib must be dict, not " + typeName(leading));
        } else if (named.size() > 0) {
            attributes = named;
        }
        tag = newTag;
        text = NONE;
        tail = NONE;
    }

    @Def("makeelement(tag, attrib, /)")
    Object makeElement(Object newTag, PyDict given) {
        return new PyElement(TYPE, newTag, given.copy());
    }

    @Setter("tag")
    void setTag(Object value) {
        tag = value;
    }

    @Setter("text")
    void setText(Object value) {
        text = value;
    }

    @Setter("tail")
    void setTail(Object value) {
        tail = value;
    }

    @Getter("attrib")
    PyDict attributes() {
        if (attributes == null) {
            attributes = new PyDict();
        }
        return attributes;
    }

    @Setter("attrib")
    void setAttributes(Object value) {
        if (!(value instanceof PyDict dict)) {
            throw Errors.typeError("attrib must be dict, not " + typeName(value));
        }
        attributes = dict;
    }

    @Def("get(key, default=None)")
    Object get(Object key, Object fallback) {
        Object value = attributes == null ? null : attributes.get(key);
        return value != null ? value : fallback;
    }

    @Def("set(key, value, /)")
    void set(Object key, Object value) {
        attributes().put(key, value);
    }

    @Def("keys()")
    PyList keys() {
        return listAttributes(false);
    }

    @Def("items()")
    PyList items() {
        return listAttributes(true);
    }

    @Def("__len__()")
    @Override
    public int size() {
        return children == null ? 0 : children.size;
    }

    @Def("__bool__()")
    boolean hasChildren() {
        Warnings.warn(
                Exceptions.DEPRECATION_WARNING,
                "Testing an element's truth value will always return True in future versions.  Use specific"
                        + " 'len(elem)' or 'elem is not None' test instead.");
        return size() > 0;
    }

    @Def("clear()")
    void clear() {
        attributes = null;
        children = null;
        text = NONE;
        tail = NONE;
    }

    @Def("__repr__()")
    String repr() {
        Vm vm = Vm.current();
        if (!vm.enterRepr(this)) {
            throw Errors.runtimeError("reentrant call inside " + type.name() + ".__repr__");
        }
        try {
            return "<Element " + Ops.repr(tag) + " at " + Ops.address(this) + ">";
        } finally {
            vm.leaveRepr();
        }
    }

    @Def("__copy__()")
    Object copy() {
        PyElement copy = new PyElement(TYPE, tag, attributes);
        copy.text = text;
        copy.tail = tail;
        copy.children = children == null ? null : PyList.of(children.toArray());
        return copy;
    }

    @Def("__deepcopy__(memo, /)")
    Object deepCopy(PyDict memo) {
        PyElement copy = new PyElement(TYPE, deepCopyOf(tag, memo), null);
        if (attributes != null) {
            copy.setAttributes(deepCopyOf(attributes, memo));
        }
        copy.text = deepCopyOf(text, memo);
        copy.tail = deepCopyOf(tail, memo);
        for (int i = 0; i < size(); i++) {
            ChildMethods.append(copy, deepCopyOf(children().items[i], memo));
        }
        memo.put(Ops.id(this), copy);
        return copy;
    }

    @Def("__getstate__()")
    PyDict state() {
        PyDict state = new PyDict();
        state.put("tag", tag);
        state.put("_children", PyList.of(children().toArray()));
        state.put("attrib", attributes());
        state.put("text", text);
        state.put("tail", tail);
        return state;
    }

    @Def("__setstate__(state, /)")
    void setState(PyDict state) {
        Object newTag = state.get("tag");
        if (newTag == null) {
            throw Errors.typeError("tag may not be NULL");
        }
        tag = newTag;
        text = Ops.orNone(state.get("text"));
        tail = Ops.orNone(state.get("tail"));
        Object listed = Objects.requireNonNullElseGet(state.get("_children"), PyList::new);
        if (!(listed instanceof PyList)) {
            throw Errors.typeError("'_children' is not a list");
        }
        children = ChildMethods.checkedList(listed);
        setAttributes(Objects.requireNonNullElseGet(state.get("attrib"), PyDict::new));
    }

    private PyList listAttributes(boolean withValues) {
        PyList list = new PyList();
        PyDict all = attributes;
        for (int i = all == null ? -1 : all.nextEntry(0); all != null && i >= 0; i = all.nextEntry(i + 1)) {
            list.append(withValues ? PyTuple.of(all.keyAt(i), all.valueAt(i)) : all.keyAt(i));
        }
        return list;
    }

    private static Object deepCopyOf(Object value, PyDict memo) {
        return value == NONE || typeOf(value) == PyStr.TYPE
                ? value
                : Calls.callMethod(Importer.importModule("copy"), "deepcopy", value, memo);
    }
}
