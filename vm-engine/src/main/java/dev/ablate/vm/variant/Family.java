package dev.ablate.vm.variant;

/** A kind of site, named after CPython's generic instruction. Its forms are the switches that carry its name. */
public enum Family {
    LOAD_GLOBAL,
    LOAD_ATTR,
    STORE_ATTR,
    LOAD_SUPER_ATTR,
    CALL,
    BINARY_OP,
    BINARY_SUBSCR,
    STORE_SUBSCR,
    COMPARE_OP,
    FOR_ITER,
    SEND,
    UNPACK_SEQUENCE,
    TO_BOOL,
    CONTAINS_OP
}
