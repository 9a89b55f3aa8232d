package dev.ablate.vm.object;

import dev.ablate.vm.types.exception.BaseExceptionMethods;

/** The built-in exception types. */
public final class Exceptions {
    public static final PyType BASE_EXCEPTION = PyType.builtin(
                    "BaseException", BaseExceptionMethods.class, InstanceDictMethods.class)
            .with(TypeFlag.SUBCLASSABLE, TypeFlag.HAS_DICT)
            .build();
    public static final PyType BASE_EXCEPTION_GROUP = derive("BaseExceptionGroup", BASE_EXCEPTION)
            .members("message", "exceptions")
            .build();
    public static final PyType GENERATOR_EXIT =
            derive("GeneratorExit", BASE_EXCEPTION).build();
    public static final PyType KEYBOARD_INTERRUPT =
            derive("KeyboardInterrupt", BASE_EXCEPTION).build();
    public static final PyType SYSTEM_EXIT =
            derive("SystemExit", BASE_EXCEPTION).members("code").build();
    public static final PyType EXCEPTION = derive("Exception", BASE_EXCEPTION).build();
    public static final PyType ARITHMETIC_ERROR =
            derive("ArithmeticError", EXCEPTION).build();
    public static final PyType FLOATING_POINT_ERROR =
            derive("FloatingPointError", ARITHMETIC_ERROR).build();
    public static final PyType OVERFLOW_ERROR =
            derive("OverflowError", ARITHMETIC_ERROR).build();
    public static final PyType ZERO_DIVISION_ERROR =
            derive("ZeroDivisionError", ARITHMETIC_ERROR).build();
    public static final PyType ASSERTION_ERROR =
            derive("AssertionError", EXCEPTION).build();
    public static final PyType ATTRIBUTE_ERROR =
            derive("AttributeError", EXCEPTION).members("name", "obj").build();
    public static final PyType BUFFER_ERROR = derive("BufferError", EXCEPTION).build();
    public static final PyType EOF_ERROR = derive("EOFError", EXCEPTION).build();
    public static final PyType IMPORT_ERROR = derive("ImportError", EXCEPTION)
            .members("msg", "name", "path", "name_from")
            .build();
    public static final PyType MODULE_NOT_FOUND_ERROR =
            derive("ModuleNotFoundError", IMPORT_ERROR).build();
    public static final PyType LOOKUP_ERROR = derive("LookupError", EXCEPTION).build();
    public static final PyType INDEX_ERROR = derive("IndexError", LOOKUP_ERROR).build();
    public static final PyType KEY_ERROR = derive("KeyError", LOOKUP_ERROR).build();
    public static final PyType MEMORY_ERROR = derive("MemoryError", EXCEPTION).build();
    public static final PyType NAME_ERROR =
            derive("NameError", EXCEPTION).members("name").build();
    public static final PyType UNBOUND_LOCAL_ERROR =
            derive("UnboundLocalError", NAME_ERROR).build();
    public static final PyType OS_ERROR = derive("OSError", EXCEPTION)
            .members("errno", "strerror", "filename", "filename2")
            .build();
    public static final PyType REFERENCE_ERROR =
            derive("ReferenceError", EXCEPTION).build();
    public static final PyType RUNTIME_ERROR = derive("RuntimeError", EXCEPTION).build();
    public static final PyType NOT_IMPLEMENTED_ERROR =
            derive("NotImplementedError", RUNTIME_ERROR).build();
    public static final PyType RECURSION_ERROR =
            derive("RecursionError", RUNTIME_ERROR).build();
    public static final PyType STOP_ASYNC_ITERATION =
            derive("StopAsyncIteration", EXCEPTION).build();
    public static final PyType STOP_ITERATION =
            derive("StopIteration", EXCEPTION).members("value").build();
    public static final PyType SYNTAX_ERROR = derive("SyntaxError", EXCEPTION)
            .members("msg", "filename", "lineno", "offset", "text", "end_lineno", "end_offset", "print_file_and_line")
            .build();
    public static final PyType INDENTATION_ERROR =
            derive("IndentationError", SYNTAX_ERROR).build();
    public static final PyType TAB_ERROR = derive("TabError", INDENTATION_ERROR).build();
    public static final PyType SYSTEM_ERROR = derive("SystemError", EXCEPTION).build();
    public static final PyType TYPE_ERROR = derive("TypeError", EXCEPTION).build();
    public static final PyType VALUE_ERROR = derive("ValueError", EXCEPTION).build();
    public static final PyType WARNING = derive("Warning", EXCEPTION).build();
    public static final PyType DEPRECATION_WARNING =
            derive("DeprecationWarning", WARNING).build();
    public static final PyType RUNTIME_WARNING =
            derive("RuntimeWarning", WARNING).build();
    public static final PyType SYNTAX_WARNING = derive("SyntaxWarning", WARNING).build();

    private Exceptions() {}

    private static BuiltinTypeBuilder derive(String name, PyType base, Class<?>... holders) {
        return PyType.builtin(name, holders).extending(base).with(TypeFlag.SUBCLASSABLE);
    }
}
