package dev.ablate.vm.runtime;

import static dev.ablate.vm.object.Ops.typeName;
import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.object.Attributes;
import dev.ablate.vm.object.Calls;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.Items;
import dev.ablate.vm.object.Iteration;
import dev.ablate.vm.object.Names;
import dev.ablate.vm.object.Ops;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyError;
import dev.ablate.vm.object.PyModule;
import dev.ablate.vm.object.PyStr;
import org.jspecify.annotations.Nullable;

/** The import statement. Loaded modules are served here; any other is left to {@link Importlib}. */
public final class Importer {
    private static final PyStr IMPORT = PyStr.intern("__import__");
    private static final PyStr PATH = PyStr.intern("__path__");
    private static final PyStr SPEC = PyStr.intern("__spec__");

    private Importer() {}

    /** As {@code importlib.import_module}. */
    public static Object importModule(String name) {
        return load(Vm.current(), PyStr.intern(name));
    }

    /** {@code import name}, or the first half of {@code from name import ...}: calls the frame's {@code __import__}. */
    public static Object importName(Frame frame, PyStr name, Object fromList, int level) {
        Object function = Items.lookup(frame.function.builtins, IMPORT);
        if (function == null) {
            throw Errors.of(Exceptions.IMPORT_ERROR, "__import__ not found");
        }
        return Calls.apply(
                function, new Object[] {name, frame.globals(), Ops.orNone(frame.namespace), fromList, (long) level});
    }

    /** What {@code __import__} does. */
    public static Object importLevel(PyStr name, @Nullable Object globals, Object fromList, int level) {
        if (level < 0) {
            throw Errors.valueError("level must be >= 0");
        } else if (level == 0 && name.length() == 0) {
            throw Errors.valueError("Empty module name");
        }
        Vm vm = Vm.current();
        PyStr absolute = level == 0 ? name : resolve(name.toString(), packageOf(globals), level);
        Object module = load(vm, absolute);
        if (Ops.isTrue(fromList)) {
            return Attributes.lookup(module, PATH) == null
                    ? module
                    : Importlib.of(vm).loadFromList(module, fromList);
        }
        String written = name.toString();
        int dot = written.indexOf('.');
        if (dot < 0) {
            return module;
        }
        String full = absolute.toString();
        return load(vm, PyStr.of(full.substring(0, full.length() - (written.length() - dot))));
    }

    /** One name of {@code from module import ...}. */
    public static Object importFrom(Object module, PyStr name) {
        Object value = Attributes.lookup(module, name);
        if (value != null) {
            return value;
        }
        PyStr moduleName = Attributes.lookup(module, Names.NAME) instanceof PyStr text ? text : null;
        // A circular import has not yet bound the submodule in its package.
        Object submodule = moduleName == null ? null : Vm.current().modules.get(PyStr.of(moduleName + "." + name));
        if (submodule == null) {
            throw cannotImport(module, moduleName, name);
        }
        return submodule;
    }

    public static void importStar(Object module, Object namespace) {
        Object all = Attributes.lookup(module, "__all__");
        Object names = all;
        if (names == null) {
            Object dict = Attributes.lookup(module, Names.DICT);
            if (dict == null) {
                throw Errors.of(Exceptions.IMPORT_ERROR, "from-import-* object has no __dict__ and no __all__");
            }
            names = Calls.callMethod(dict, "keys");
        }
        for (Object item : Iteration.toArray(names)) {
            if (!(item instanceof PyStr name)) {
                throw Errors.typeError((all == null ? "Key in " : "Item in ")
                        + Ops.str(Attributes.get(module, Names.NAME)) + (all == null ? ".__dict__" : ".__all__")
                        + " must be str, not " + typeName(item));
            }
            if (all != null || name.length() == 0 || name.at(0) != '_') {
                Items.set(namespace, name, Attributes.get(module, name));
            }
        }
    }

    /** An attribute that a module gets only once importlib is installed, which this does; null for any other. */
    public static @Nullable Object deferredAttribute(PyModule module, PyStr name) {
        return Importlib.of(Vm.current()).deferredAttribute(module, name);
    }

    private static Object load(Vm vm, PyStr name) {
        Object module = vm.modules.get(name);
        return module != null && module != NONE ? module : Importlib.of(vm).load(name);
    }

    private static PyStr resolve(String name, String parent, int level) {
        if (parent.isEmpty()) {
            throw Errors.of(Exceptions.IMPORT_ERROR, "attempted relative import with no known parent package");
        }
        int end = parent.length();
        for (int up = 1; up < level; up++) {
            end = parent.lastIndexOf('.', end - 1);
            if (end < 0) {
                throw Errors.of(Exceptions.IMPORT_ERROR, "attempted relative import beyond top-level package");
            }
        }
        return PyStr.of(parent.substring(0, end) + (name.isEmpty() ? "" : "." + name));
    }

    private static String packageOf(@Nullable Object namespace) {
        if (namespace == null) {
            throw Errors.keyError(PyStr.of("'__name__' not in globals"));
        }
        if (!(namespace instanceof PyDict globals)) {
            throw Errors.typeError("globals must be a dict");
        }
        Object declared = Ops.orNone(globals.get("__package__"));
        Object spec = Ops.orNone(globals.get(SPEC));
        if (declared != NONE) {
            String parent = text(declared, "package");
            if (spec != NONE && !Ops.equal(declared, Attributes.get(spec, "parent"))) {
                Warnings.warn(Exceptions.DEPRECATION_WARNING, "__package__ != __spec__.parent");
            }
            return parent;
        } else if (spec != NONE) {
            return text(Attributes.get(spec, "parent"), "__spec__.parent");
        }
        Warnings.warn(
                Exceptions.IMPORT_WARNING,
                "can't resolve package from __spec__ or __package__, falling back on __name__ and __path__");
        Object name = globals.get(Names.NAME);
        if (name == null) {
            throw Errors.keyError(PyStr.of("'__name__' not in globals"));
        }
        String own = text(name, "__name__");
        return globals.contains(PATH) ? own : own.substring(0, Math.max(own.lastIndexOf('.'), 0));
    }

    private static String text(Object value, String role) {
        if (value instanceof PyStr text) {
            return text.toString();
        }
        throw Errors.typeError(role + " must be a string");
    }

    private static PyError cannotImport(Object module, @Nullable PyStr moduleName, PyStr name) {
        PyStr file =
                module instanceof PyModule known && known.namespace.get("__file__") instanceof PyStr path ? path : null;
        String source = Ops.repr(moduleName == null ? PyStr.of("<unknown module name>") : moduleName)
                .toString();
        if (file != null && ((PyModule) module).isInitializing()) {
            source = "partially initialized module " + source + " (most likely due to a circular import)";
        }
        PyError error = Errors.of(
                Exceptions.IMPORT_ERROR,
                "cannot import name " + Ops.repr(name) + " from " + source + " ("
                        + (file == null ? "unknown location" : file) + ")" + LeftOut.explain(moduleName + "." + name));
        error.exception.setMember(Exceptions.IMPORT_ERROR, "name", moduleName);
        error.exception.setMember(Exceptions.IMPORT_ERROR, "path", file);
        error.exception.setMember(Exceptions.IMPORT_ERROR, "name_from", name);
        return error;
    }
}
