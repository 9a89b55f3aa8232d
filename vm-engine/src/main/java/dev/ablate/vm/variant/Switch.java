package dev.ablate.vm.variant;

import static dev.ablate.vm.variant.Preset.CPYTHON_3_12;
import static dev.ablate.vm.variant.Preset.DEFAULT;
import static dev.ablate.vm.variant.Preset.NONE;

import org.jspecify.annotations.Nullable;

/** One optimization of the VM that can be on or off. A specialized form has the name that CPython gives it. */
public enum Switch {
    LOAD_GLOBAL_MODULE(CPYTHON_3_12, "Reads a global by its position in the module's dict."),
    LOAD_GLOBAL_BUILTIN(CPYTHON_3_12, "Reads a built-in by its position, while no global hides it."),

    LOAD_ATTR_INSTANCE_VALUE(CPYTHON_3_12, "Reads an instance attribute from the values array."),
    LOAD_ATTR_WITH_HINT(CPYTHON_3_12, "Reads an instance attribute from its remembered position in a dict."),
    LOAD_ATTR_SLOT(CPYTHON_3_12, "Reads a member of __slots__, or __class__."),
    LOAD_ATTR_MODULE(CPYTHON_3_12, "Reads a module's attribute by its position."),
    LOAD_ATTR_CLASS(CPYTHON_3_12, "Caches a constant or function read from a class."),
    LOAD_ATTR_PROPERTY(CPYTHON_3_12, "Enters a property's getter directly."),
    LOAD_ATTR_GETATTRIBUTE_OVERRIDDEN(CPYTHON_3_12, "Enters a Python __getattribute__ directly."),
    LOAD_ATTR_METHOD_WITH_VALUES(CPYTHON_3_12, "Caches a method of an instance that has no dict yet."),
    LOAD_ATTR_METHOD_NO_DICT(CPYTHON_3_12, "Caches a method of a type whose instances have no dict."),
    LOAD_ATTR_METHOD_LAZY_DICT(CPYTHON_3_12, "Caches a method of an exception or function whose dict is uncreated."),
    LOAD_ATTR_NONDESCRIPTOR_WITH_VALUES(DEFAULT, "Caches a class constant read through an instance."),
    LOAD_ATTR_NONDESCRIPTOR_NO_DICT(DEFAULT, "Caches a class constant read through an instance without a dict."),
    LOAD_ATTR_CLASS_WITH_METACLASS_CHECK(
            DEFAULT, "Caches an attribute of a class that has a metaclass, such as an enum member."),
    LOAD_ATTR_CLASS_MUTABLE_DESCRIPTOR(
            DEFAULT, "Caches a class's attribute whose own class is mutable, and calls its __get__ (GH-93657)."),

    STORE_ATTR_INSTANCE_VALUE(CPYTHON_3_12, "Writes an instance attribute into the values array."),
    STORE_ATTR_WITH_HINT(CPYTHON_3_12, "Writes an instance attribute at its remembered position in a dict."),
    STORE_ATTR_SLOT(CPYTHON_3_12, "Writes a member of __slots__."),

    LOAD_SUPER_ATTR_METHOD(CPYTHON_3_12, "Remembers the method that super().name() found."),
    LOAD_SUPER_ATTR_ATTR(CPYTHON_3_12, "Remembers the attribute that super().name found."),

    CALL_PY_EXACT_ARGS(CPYTHON_3_12, "Evaluates arguments straight into a Python function's frame."),
    CALL_PY_WITH_DEFAULTS(CPYTHON_3_12, "Evaluates arguments straight into a frame and adds the defaults."),
    CALL_BOUND_METHOD_EXACT_ARGS(CPYTHON_3_12, "Unwraps a bound method and fills its function's frame."),
    CALL_NO_KW_STR_1(CPYTHON_3_12, "Performs str(x) in place."),
    CALL_NO_KW_TYPE_1(CPYTHON_3_12, "Performs type(x) in place."),
    CALL_NO_KW_TUPLE_1(CPYTHON_3_12, "Performs tuple(x) in place."),
    CALL_BUILTIN_CLASS(CPYTHON_3_12, "Constructs a built-in class without the lookups of type.__call__."),
    CALL_NO_KW_LEN(CPYTHON_3_12, "Performs len(x) in place."),
    CALL_NO_KW_ISINSTANCE(CPYTHON_3_12, "Performs isinstance(x, c) in place."),
    CALL_NO_KW_BUILTIN_O(CPYTHON_3_12, "Calls a built-in function of one argument without an array."),
    CALL_NO_KW_BUILTIN_FAST(CPYTHON_3_12, "Calls a built-in function of positional arguments directly."),
    CALL_BUILTIN_FAST_WITH_KEYWORDS(CPYTHON_3_12, "Calls a built-in function that takes keywords directly."),
    CALL_NO_KW_METHOD_DESCRIPTOR_NOARGS(CPYTHON_3_12, "Calls a built-in method without arguments directly."),
    CALL_NO_KW_METHOD_DESCRIPTOR_O(CPYTHON_3_12, "Calls a built-in method of one argument directly."),
    CALL_NO_KW_METHOD_DESCRIPTOR_FAST(CPYTHON_3_12, "Calls a built-in method of positional arguments directly."),
    CALL_METHOD_DESCRIPTOR_FAST_WITH_KEYWORDS(CPYTHON_3_12, "Calls a built-in method that takes keywords directly."),
    CALL_NO_KW_LIST_APPEND(CPYTHON_3_12, "Performs the statement x.append(v) in place."),
    CALL_ALLOC_AND_ENTER_INIT(DEFAULT, "Allocates an instance and enters its __init__ directly."),
    CALL_PY_GENERAL(DEFAULT, "Calls a known Python function with any arguments, matching its keywords only once."),
    CALL_BOUND_METHOD_GENERAL(DEFAULT, "Calls a known bound Python function with any arguments."),
    CALL_NON_PY_GENERAL(DEFAULT, "Calls anything that is not Python code, without further attempts to specialize."),

    BINARY_OP_ADD_INT(CPYTHON_3_12, "Adds two ints."),
    BINARY_OP_SUBTRACT_INT(CPYTHON_3_12, "Subtracts two ints."),
    BINARY_OP_MULTIPLY_INT(CPYTHON_3_12, "Multiplies two ints."),
    BINARY_OP_ADD_FLOAT(CPYTHON_3_12, "Adds two floats."),
    BINARY_OP_SUBTRACT_FLOAT(CPYTHON_3_12, "Subtracts two floats."),
    BINARY_OP_MULTIPLY_FLOAT(CPYTHON_3_12, "Multiplies two floats."),
    BINARY_OP_ADD_UNICODE(CPYTHON_3_12, "Joins two strs."),
    BINARY_OP_INPLACE_ADD_UNICODE(CPYTHON_3_12, "Appends to the str in a local variable."),
    BINARY_OP_EXTEND(DEFAULT, "Divides two floats, or applies //, %, a shift or a bitwise operator to two ints."),

    BINARY_SUBSCR_LIST_INT(CPYTHON_3_12, "Indexes a list."),
    BINARY_SUBSCR_TUPLE_INT(CPYTHON_3_12, "Indexes a tuple."),
    BINARY_SUBSCR_DICT(CPYTHON_3_12, "Looks a key up in a dict."),
    BINARY_SUBSCR_GETITEM(CPYTHON_3_12, "Enters a Python __getitem__ directly."),
    BINARY_SUBSCR_STR_INT(DEFAULT, "Indexes a str."),

    STORE_SUBSCR_LIST_INT(CPYTHON_3_12, "Assigns to an item of a list."),
    STORE_SUBSCR_DICT(CPYTHON_3_12, "Assigns to a key of a dict."),

    COMPARE_OP_INT(CPYTHON_3_12, "Compares two small ints."),
    COMPARE_OP_FLOAT(CPYTHON_3_12, "Compares two floats."),
    COMPARE_OP_STR(CPYTHON_3_12, "Tests two strs for equality."),

    FOR_ITER_LIST(CPYTHON_3_12, "Steps through a list."),
    FOR_ITER_TUPLE(CPYTHON_3_12, "Steps through a tuple."),
    FOR_ITER_RANGE(CPYTHON_3_12, "Steps through a range."),
    FOR_ITER_GEN(CPYTHON_3_12, "Resumes a generator directly."),

    SEND_GEN(CPYTHON_3_12, "Resumes the generator or coroutine of a yield from or await directly."),

    UNPACK_SEQUENCE_TWO_TUPLE(CPYTHON_3_12, "Unpacks a pair."),
    UNPACK_SEQUENCE_TUPLE(CPYTHON_3_12, "Unpacks a tuple."),
    UNPACK_SEQUENCE_LIST(CPYTHON_3_12, "Unpacks a list."),

    TO_BOOL_BOOL(DEFAULT, "Tests a bool."),
    TO_BOOL_INT(DEFAULT, "Tests an int."),
    TO_BOOL_LIST(DEFAULT, "Tests a list."),
    TO_BOOL_NONE(DEFAULT, "Tests None."),
    TO_BOOL_STR(DEFAULT, "Tests a str."),
    TO_BOOL_ALWAYS_TRUE(DEFAULT, "Tests an instance of a class without __bool__ and __len__."),

    CONTAINS_OP_SET(DEFAULT, "Tests membership of a set or frozenset."),
    CONTAINS_OP_DICT(DEFAULT, "Tests membership of a dict."),

    SHADOWING_INSTANCE_ATTR(
            DEFAULT, "Specializes an instance attribute even where the class has that name, as before GH-100295."),
    TOKENIZE_LINE_CACHE(NONE, "Shares one line string among the tokens of a line (gh-119118)."),
    TOKENIZE_RUNNING_COLUMN(
            NONE, "Finds a token's column from the previous token's, not from the line's start (gh-119118).");

    private final Preset firstPreset;
    private final String description;
    private final @Nullable Family family = familyOf(name());

    Switch(Preset firstPreset, String description) {
        this.firstPreset = firstPreset;
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** The family of which this is a form; null for a switch that is no form. */
    public @Nullable Family family() {
        return family;
    }

    public boolean isIn(Preset preset) {
        return preset.compareTo(firstPreset) >= 0 && (preset != Preset.DEFAULT || pays());
    }

    /** General code does all that these four do, so they only add code that competes for the CPU's caches. */
    private boolean pays() {
        return this != BINARY_OP_INPLACE_ADD_UNICODE
                && this != FOR_ITER_GEN
                && this != SEND_GEN
                && this != CALL_NON_PY_GENERAL;
    }

    private static @Nullable Family familyOf(String name) {
        for (Family family : Family.values()) {
            if (name.startsWith(family.name())) {
                return family;
            }
        }
        return null;
    }
}
