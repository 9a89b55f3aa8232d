package dev.ablate.vm.node;

import static dev.ablate.vm.object.Ops.typeName;

import dev.ablate.vm.object.Attributes;
import dev.ablate.vm.object.Calls;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Items;
import dev.ablate.vm.object.Iteration;
import dev.ablate.vm.object.Names;
import dev.ablate.vm.object.Ops;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyList;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.Special;
import org.jspecify.annotations.Nullable;

/** {@code *} and {@code **} in displays and calls. */
final class Spreading {
    private Spreading() {}

    static void extend(PyList list, Object iterable) {
        if (!Iteration.isIterable(iterable)) {
            throw Errors.typeError("Value after * must be an iterable, not " + typeName(iterable));
        }
        list.extend(iterable);
    }

    static void update(PyDict dict, Object mapping) {
        if (!isMapping(mapping)) {
            throw Errors.typeError("'" + typeName(mapping) + "' object is not a mapping");
        }
        Items.merge(dict, mapping);
    }

    static void mergeKeywords(PyDict named, Object mapping, Object callee) {
        if (!isMapping(mapping)) {
            throw Errors.typeError(describe(callee) + " argument after ** must be a mapping, not " + typeName(mapping));
        }
        boolean plain = mapping instanceof PyDict dict && dict.type.inherits(Special.ITER, PyDict.TYPE);
        if (plain && named.size() == 0) {
            named.putAll((PyDict) mapping);
            return;
        }
        for (Object key : Iteration.toArray(plain ? mapping : Calls.callMethod(mapping, "keys"))) {
            if (named.contains(key)) {
                throw Errors.typeError(
                        describe(callee) + " got multiple values for keyword argument '" + Ops.str(key) + "'");
            }
            Object value = plain ? ((PyDict) mapping).get(key) : null;
            named.put(key, value != null ? value : Items.get(mapping, key));
        }
    }

    static Object call(Object callee, Object positional, @Nullable PyDict named) {
        if (!(positional instanceof PyTuple) && !Iteration.isIterable(positional)) {
            throw Errors.typeError(
                    describe(callee) + " argument after * must be an iterable, not " + typeName(positional));
        }
        return Calls.apply(callee, PyTuple.fromIterable(positional).items, named);
    }

    private static boolean isMapping(Object value) {
        return value instanceof PyDict || Attributes.lookup(value, "keys") != null;
    }

    private static String describe(Object callee) {
        Object name = Attributes.lookup(callee, Names.QUALNAME);
        if (name == null) {
            return Ops.str(callee).toString();
        }
        boolean qualifies = Attributes.lookup(callee, Names.MODULE) instanceof PyStr module && !module.is("builtins");
        return (qualifies ? Attributes.get(callee, Names.MODULE) + "." : "") + Ops.str(name) + "()";
    }
}
