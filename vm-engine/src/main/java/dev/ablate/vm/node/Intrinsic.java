package dev.ablate.vm.node;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.vm.object.Attributes;
import dev.ablate.vm.object.Calls;
import dev.ablate.vm.object.Convert;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.Items;
import dev.ablate.vm.object.Names;
import dev.ablate.vm.object.Ops;
import dev.ablate.vm.object.PyAsyncGeneratorStep;
import dev.ablate.vm.object.PyDict;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyList;
import dev.ablate.vm.object.PySet;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.runtime.Frame;
import dev.ablate.vm.runtime.Importer;
import dev.ablate.vm.types.exception.ExceptionGroups;
import dev.ablate.vm.types.typing.TypeParameters;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An operation that needs no site and no node of its own. An operand that it lacks is None. */
public final class Intrinsic extends Expression {
    /** Named with their operands. */
    public enum Kind {
        /** container, key. */
        GET_ITEM,
        /** value, container, key. */
        SET_ITEM,
        /** container, key. */
        DELETE_ITEM,
        /** owner, name. */
        DELETE_ATTRIBUTE,
        /** list, iterable: the list. */
        LIST_EXTEND,
        /** list. */
        LIST_TO_TUPLE,
        /** set, item: the set. */
        SET_ADD,
        /** set, iterable: the set. */
        SET_UPDATE,
        /** dict, key, value: the dict. */
        DICT_PUT,
        /** dict, mapping: the dict. */
        DICT_UPDATE,
        /** dict, mapping, callee: the dict. */
        MERGE_KEYWORDS,
        /** callee, iterable, dict or None. */
        CALL_UNPACKING,
        /** owner or None: makes it the pending receiver of the second operand, which it gives. */
        WITH_RECEIVER,
        /** The pending receiver's owner in a tuple, or None. */
        TAKE_RECEIVER,
        /** exception or None. */
        SET_HANDLED,
        /** exception, classes. */
        EXCEPTION_MATCHES,
        /** exception or None, classes: a pair of the match and the rest. */
        SPLIT_GROUP,
        /** original, list of raised. */
        COMBINE_GROUPS,
        /** manager, whether async: its bound exit method. */
        EXIT_METHOD,
        /** manager, whether async. */
        ENTER,
        /** exit method, exception. */
        EXIT_WITH_EXCEPTION,
        /** value, None or the name of the method that gave it. */
        AWAITABLE,
        /** iterable. */
        YIELD_FROM_ITERATOR,
        /** value: marks it as an async generator's item, unlike what its awaits yield. */
        ASYNC_ITEM,
        /** iterable. */
        AITER,
        /** iterator: the awaitable of its next item. */
        ANEXT,
        /** name, from-list, level. */
        IMPORT_NAME,
        /** module, name. */
        IMPORT_FROM,
        /** module. */
        IMPORT_STAR,
        BUILD_CLASS_FUNCTION,
        NAMESPACE,
        SETUP_ANNOTATIONS,
        /** value, typed at a prompt. */
        DISPLAY,
        /** subject, count, whether more may follow. */
        MATCH_SEQUENCE,
        /** subject, count. */
        MATCH_MAPPING,
        /** subject, keys: a tuple of their values, or None. */
        MATCH_KEYS,
        /** subject, keys: a dict of the other items. */
        MAPPING_REST,
        /** subject, class, a tuple of the positional count and the keywords: the attributes, or None. */
        MATCH_CLASS,
        /** subject, how far from its end. */
        ITEM_FROM_END,
        /** name, lazy bound or None, whether that gives constraints. */
        TYPE_VARIABLE,
        /** name. */
        PARAMETER_SPECIFICATION,
        /** name. */
        TYPE_VARIABLE_TUPLE,
        /** type parameters. */
        GENERIC_BASE,
        /** name, type parameters, lazy value. */
        TYPE_ALIAS,
        /** Those of the running function. */
        OWN_TYPE_PARAMETERS
    }

    private final Kind kind;
    private Expression first;
    private Expression second;
    private Expression third;

    public Intrinsic(Kind kind, Expression... operands) {
        this.kind = kind;
        this.first = adopt(operands.length > 0 ? operands[0] : new Constant(NONE));
        this.second = adopt(operands.length > 1 ? operands[1] : new Constant(NONE));
        this.third = adopt(operands.length > 2 ? operands[2] : new Constant(NONE));
    }

    @Override
    public Object evaluate(Frame frame) {
        Object a = first.value(frame);
        Object b = second.value(frame);
        Object c = third.value(frame);
        frame.position = position;
        Object result = perform(frame, a, b, c);
        return result != null ? result : a;
    }

    /** An operation without a result of its own gives its first operand. */
    private @Nullable Object perform(Frame frame, Object a, Object b, Object c) {
        switch (kind) {
            case SET_ITEM -> Items.set(b, c, a);
            case DELETE_ITEM -> Items.delete(a, b);
            case DELETE_ATTRIBUTE -> Attributes.set(a, (PyStr) b, null);
            case LIST_EXTEND -> Spreading.extend((PyList) a, b);
            case SET_ADD -> ((PySet) a).add(b);
            case SET_UPDATE -> ((PySet) a).update(b);
            case DICT_PUT -> ((PyDict) a).put(b, c);
            case DICT_UPDATE -> Spreading.update((PyDict) a, b);
            case MERGE_KEYWORDS -> Spreading.mergeKeywords((PyDict) a, b, c);
            case SET_HANDLED -> frame.handled = a instanceof PyException exception ? exception : null;
            case IMPORT_STAR -> Importer.importStar(a, Objects.requireNonNull(frame.namespace));
            case SETUP_ANNOTATIONS -> setUpAnnotations(Objects.requireNonNull(frame.namespace));
            case DISPLAY -> Calls.callMethod(frame.vm.sys, "displayhook", a);
            default -> {
                return compute(frame, a, b, c);
            }
        }
        return null;
    }

    private Object compute(Frame frame, Object a, Object b, Object c) {
        return switch (kind) {
            case GET_ITEM -> Items.get(a, b);
            case LIST_TO_TUPLE -> PyTuple.of(((PyList) a).toArray());
            case CALL_UNPACKING -> Spreading.call(a, b, c instanceof PyDict named ? named : null);
            case WITH_RECEIVER -> {
                frame.receiver = a instanceof PyTuple held ? held.items[0] : null;
                yield b;
            }
            case TAKE_RECEIVER -> {
                Object receiver = frame.takeReceiver();
                yield receiver == null ? NONE : PyTuple.of(receiver);
            }
            case EXCEPTION_MATCHES -> Catching.matches((PyException) a, b);
            case SPLIT_GROUP -> Catching.split(frame, a, b);
            case COMBINE_GROUPS -> ExceptionGroups.combine((PyException) a, (PyList) b);
            case EXIT_METHOD -> ContextManagers.exitMethod(a, (Boolean) b);
            case ENTER -> ContextManagers.enter(a, (Boolean) b);
            case EXIT_WITH_EXCEPTION -> ContextManagers.exit(a, (PyException) b);
            case AWAITABLE -> Awaiting.awaitable(a, b instanceof PyStr method ? method : null);
            case YIELD_FROM_ITERATOR -> Awaiting.yieldFromIterator(frame, a);
            case ASYNC_ITEM -> new PyAsyncGeneratorStep.Item(a);
            case AITER -> Awaiting.asyncIterator(a);
            case ANEXT -> Awaiting.nextAwaitable(a);
            case IMPORT_NAME -> Importer.importName(frame, (PyStr) a, b, Convert.toInt(c));
            case IMPORT_FROM -> Importer.importFrom(a, (PyStr) b);
            case BUILD_CLASS_FUNCTION -> buildClassFunction(frame);
            case NAMESPACE -> Objects.requireNonNull(frame.namespace);
            case MATCH_SEQUENCE -> Matching.isSequence(a, (Long) b, (Boolean) c);
            case MATCH_MAPPING -> Matching.isMapping(a, (Long) b);
            case MATCH_KEYS -> Matching.values(a, (PyTuple) b);
            case MAPPING_REST -> Matching.rest(a, (PyTuple) b);
            case MATCH_CLASS -> Matching.attributes(a, b, (PyTuple) c);
            case ITEM_FROM_END -> Items.get(a, Ops.length(a) - (Long) b);
            case TYPE_VARIABLE -> TypeParameters.typeVariable((PyStr) a, b == NONE ? null : b, (Boolean) c);
            case PARAMETER_SPECIFICATION -> TypeParameters.parameterSpecification((PyStr) a);
            case TYPE_VARIABLE_TUPLE -> TypeParameters.typeVariableTuple((PyStr) a);
            case GENERIC_BASE -> TypeParameters.genericBase((PyTuple) a);
            case TYPE_ALIAS -> TypeParameters.typeAlias((PyStr) a, (PyTuple) b, c);
            case OWN_TYPE_PARAMETERS -> frame.function.typeParameters;
            default -> throw new AssertionError(kind);
        };
    }

    private static void setUpAnnotations(Object namespace) {
        if (Items.lookup(namespace, Names.ANNOTATIONS) == null) {
            Items.set(namespace, Names.ANNOTATIONS, new PyDict());
        }
    }

    private static Object buildClassFunction(Frame frame) {
        Object function = Items.lookup(frame.function.builtins, PyStr.intern("__build_class__"));
        if (function == null) {
            throw Errors.of(Exceptions.NAME_ERROR, "__build_class__ not found");
        }
        return function;
    }
}
