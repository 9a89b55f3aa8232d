package dev.ablate.vm.site;

/**
 * Why a site refused to specialize, with CPython 3.12's name and number (3.13's for its new families). Kinds that cannot
 * occur here are left out, and SWITCHED_OFF has a number that CPython leaves free.
 */
public enum FailureKind implements Decision {
    OTHER(0, "nothing that has a form"),
    NO_DICT(1, "the instance has no plain dict"),
    OVERRIDDEN(2, "the type overrides attribute access"),
    OUT_OF_RANGE(4, "the index is negative or out of bounds, or the global is undefined"),
    EXPECTED_ERROR(5, "the operation is about to raise"),
    WRONG_NUMBER_ARGUMENTS(6, "the number of arguments does not fit"),
    CODE_COMPLEX_PARAMETERS(7, "the function has *args, **kwargs or keyword-only parameters"),
    CODE_NOT_OPTIMIZED(8, "the code is a module's or a class's"),
    SWITCHED_OFF(35, "the form that fits is switched off"),

    LOAD_GLOBAL_NON_DICT(17, "the globals or built-ins are not a plain dict"),
    LOAD_GLOBAL_NON_STRING_OR_SPLIT(18, "the globals or built-ins have a key that is not a str"),

    SUPER_BAD_CLASS(9, "the first argument of super is not a class"),
    SUPER_SHADOWED(10, "the name super is not the built-in"),

    ATTR_OVERRIDING_DESCRIPTOR(9, "the attribute is a built-in data descriptor"),
    ATTR_NON_OVERRIDING_DESCRIPTOR(10, "the class's attribute is a descriptor, such as a staticmethod"),
    ATTR_METHOD(12, "a method is fetched without being called, or assigned over"),
    ATTR_MUTABLE_CLASS(13, "the attribute's own class is mutable, so it could become a descriptor"),
    ATTR_PROPERTY(14, "a property is assigned to, or read from its class"),
    ATTR_NON_OBJECT_SLOT(15, "the attribute is a member of a built-in type"),
    ATTR_NOT_MANAGED_DICT(18, "the type's instances have no dict of a Python class's making"),
    ATTR_NON_STRING_OR_SPLIT(19, "the module has a key that is not a str"),
    ATTR_MODULE_ATTR_NOT_FOUND(20, "the module lacks the name, or has a __getattr__"),
    ATTR_SHADOWED(21, "some instance has an attribute with the method's name"),
    ATTR_BUILTIN_CLASS_METHOD(22, "a built-in class method is read from its class"),
    ATTR_CLASS_METHOD_OBJ(23, "the attribute is a classmethod"),
    ATTR_OBJECT_SLOT(24, "a member of __slots__ is read from its class"),
    ATTR_HAS_MANAGED_DICT(25, "the instance has a real dict, which could hide the method"),
    ATTR_METACLASS_ATTRIBUTE(27, "the class has a metaclass, or the attribute is one of type's"),
    ATTR_PROPERTY_NOT_PY_FUNCTION(28, "the property's getter is not a Python function"),
    ATTR_NOT_IN_KEYS(29, "the name is not among the class's shared keys"),
    ATTR_NOT_IN_DICT(30, "the name is not in the instance's dict"),
    ATTR_CLASS_ATTR_SIMPLE(31, "the class has a plain attribute of this name"),
    ATTR_CLASS_ATTR_DESCRIPTOR(32, "the class has a descriptor of this name, such as a staticmethod"),
    ATTR_BUILTIN_CLASS_METHOD_OBJ(33, "a built-in class method is reached through an instance"),

    SUBSCR_ARRAY_INT(9, "an array is indexed"),
    SUBSCR_ARRAY_SLICE(10, "an array is sliced"),
    SUBSCR_LIST_SLICE(11, "a list is sliced with a step or a slice object"),
    SUBSCR_TUPLE_SLICE(12, "a tuple is sliced with a step or a slice object"),
    SUBSCR_STRING_INT(13, "a str is indexed"),
    SUBSCR_STRING_SLICE(14, "a str is sliced with a step or a slice object"),
    SUBSCR_BUFFER_INT(15, "a bytes-like object is indexed"),
    SUBSCR_BUFFER_SLICE(16, "a bytes-like object is sliced"),
    SUBSCR_SEQUENCE_INT(17, "another kind of sequence is indexed"),
    SUBSCR_BYTEARRAY_INT(18, "an item of a bytearray is assigned to"),
    SUBSCR_BYTEARRAY_SLICE(19, "a slice of a bytearray is assigned to"),
    SUBSCR_PY_SIMPLE(20, "__setitem__ is a Python function"),
    SUBSCR_PY_OTHER(21, "__setitem__ is a Python function with complex parameters"),
    SUBSCR_DICT_SUBCLASS_NO_OVERRIDE(22, "the container is a subclass of dict"),

    BINARY_OP_ADD_DIFFERENT_TYPES(9, "the operands of + differ in type"),
    BINARY_OP_ADD_OTHER(10, "the operands of + are not ints, floats or strs"),
    BINARY_OP_AND_DIFFERENT_TYPES(11, "the operands of & differ in type"),
    BINARY_OP_AND_INT(12, "& on ints has no form"),
    BINARY_OP_AND_OTHER(13, "& has no form"),
    BINARY_OP_FLOOR_DIVIDE(14, "// has no form"),
    BINARY_OP_LSHIFT(15, "<< has no form"),
    BINARY_OP_MATRIX_MULTIPLY(16, "@ has no form"),
    BINARY_OP_MULTIPLY_DIFFERENT_TYPES(17, "the operands of * differ in type"),
    BINARY_OP_MULTIPLY_OTHER(18, "the operands of * are not ints or floats"),
    BINARY_OP_OR(19, "| has no form"),
    BINARY_OP_POWER(20, "** has no form"),
    BINARY_OP_REMAINDER(21, "% has no form"),
    BINARY_OP_RSHIFT(22, ">> has no form"),
    BINARY_OP_SUBTRACT_DIFFERENT_TYPES(23, "the operands of - differ in type"),
    BINARY_OP_SUBTRACT_OTHER(24, "the operands of - are not ints or floats"),
    BINARY_OP_TRUE_DIVIDE_DIFFERENT_TYPES(25, "the operands of / differ in type"),
    BINARY_OP_TRUE_DIVIDE_FLOAT(26, "/ on floats has no form"),
    BINARY_OP_TRUE_DIVIDE_OTHER(27, "/ has no form"),
    BINARY_OP_XOR(28, "^ has no form"),

    CALL_CMETHOD(12, "the callee is a saved built-in method that needs its defining class"),
    CALL_CFUNC_VARARGS(13, "the built-in function takes its arguments as a tuple"),
    CALL_CFUNC_VARARGS_KEYWORDS(14, "the built-in function takes its arguments as a tuple and a dict"),
    CALL_CFUNC_NOARGS(15, "the built-in function takes no arguments"),
    CALL_METH_DESCR_VARARGS(17, "the built-in method takes its arguments as a tuple"),
    CALL_METH_DESCR_VARARGS_KEYWORDS(18, "the built-in method takes its arguments as a tuple and a dict"),
    CALL_METH_DESCR_METHOD_FASTCALL_KEYWORDS(19, "the built-in method needs its defining class"),
    CALL_PYTHON_CLASS(21, "a Python class is instantiated"),
    CALL_BOUND_METHOD(23, "the bound method needs defaults, or does not wrap a Python function"),
    CALL_STR(24, "str is called with other than one positional argument"),
    CALL_CLASS_NO_VECTORCALL(25, "the built-in class has no fast constructor"),
    CALL_CLASS_MUTABLE(26, "the class is a Python class that does not use object.__new__"),
    CALL_KWNAMES(27, "the call has keyword arguments"),
    CALL_METHOD_WRAPPER(28, "the callee is a bound special method of a built-in type"),
    CALL_OPERATOR_WRAPPER(29, "the callee is a special method of a built-in type"),

    COMPARE_OP_DIFFERENT_TYPES(12, "the operands differ in type"),
    COMPARE_OP_STRING(13, "strs are ordered"),
    COMPARE_OP_BIG_INT(14, "an int is 2**30 or more in magnitude"),
    COMPARE_OP_BYTES(15, "bytes are compared"),
    COMPARE_OP_TUPLE(16, "tuples are compared"),
    COMPARE_OP_LIST(17, "lists are compared"),
    COMPARE_OP_SET(18, "sets are compared"),
    COMPARE_OP_BOOL(19, "bools are compared"),
    COMPARE_OP_BASEOBJECT(20, "objects are compared by identity"),
    COMPARE_OP_FLOAT_LONG(21, "a float is compared with an int"),
    COMPARE_OP_LONG_FLOAT(22, "an int is compared with a float"),

    ITER_GENERATOR(10, "the iterator is a generator"),
    ITER_COROUTINE(11, "the iterator is a coroutine"),
    ITER_ASYNC_GENERATOR(12, "the iterator is an async generator"),
    ITER_LIST(13, "it delegates to a list"),
    ITER_TUPLE(14, "it delegates to a tuple"),
    ITER_SET(15, "it iterates over a set"),
    ITER_STRING(16, "it iterates over a str that is not ASCII"),
    ITER_BYTES(17, "it iterates over bytes"),
    ITER_RANGE(18, "it delegates to a range"),
    ITER_ITERTOOLS(19, "the iterator is from itertools"),
    ITER_DICT_KEYS(20, "it iterates over a dict's keys"),
    ITER_DICT_ITEMS(21, "it iterates over a dict's items"),
    ITER_DICT_VALUES(22, "it iterates over a dict's values"),
    ITER_ENUMERATE(23, "the iterator is an enumerate"),
    ITER_MAP(24, "the iterator is a map"),
    ITER_ZIP(25, "the iterator is a zip"),
    ITER_SEQ_ITER(26, "it iterates through __getitem__"),
    ITER_REVERSED_LIST(27, "it iterates over a reversed list"),
    ITER_CALLABLE(28, "the iterator is iter(callable, sentinel)"),
    ITER_ASCII_STRING(29, "it iterates over an ASCII str"),
    ITER_ASYNC_GENERATOR_SEND(30, "it awaits a step of an async generator"),

    UNPACK_SEQUENCE_ITERATOR(9, "an iterator is unpacked"),
    UNPACK_SEQUENCE_SEQUENCE(10, "the sequence is not exactly a tuple or list"),

    TO_BOOL_BYTEARRAY(9, "a bytearray is tested"),
    TO_BOOL_BYTES(10, "bytes are tested"),
    TO_BOOL_DICT(11, "a dict is tested"),
    TO_BOOL_FLOAT(12, "a float is tested"),
    TO_BOOL_MAPPING(13, "the class defines __len__"),
    TO_BOOL_MEMORY_VIEW(14, "a memoryview is tested"),
    TO_BOOL_NUMBER(15, "the class defines __bool__"),
    TO_BOOL_SET(17, "a set is tested"),
    TO_BOOL_TUPLE(18, "a tuple is tested"),

    CONTAINS_OP_STR(9, "a str is searched"),
    CONTAINS_OP_TUPLE(10, "a tuple is searched"),
    CONTAINS_OP_LIST(11, "a list is searched"),
    CONTAINS_OP_USER_CLASS(12, "an instance of a Python class is searched");

    private final int number;
    private final String reason;

    FailureKind(int number, String reason) {
        this.number = number;
        this.reason = reason;
    }

    /** Unique only within a family. */
    public int number() {
        return number;
    }

    /** In plain words. */
    public String reason() {
        return reason;
    }
}
