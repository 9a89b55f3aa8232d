package dev.ablate.vm.runtime;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyStr;

/** The import statement's machinery. */
public final class Importer {
    private Importer() {}

    /** As {@code importlib.import_module}. */
    public static Object importModule(String name) {
        throw Errors.unsupported("imports");
    }

    /** {@code import name}, or the first half of {@code from name import ...}: calls the frame's {@code __import__}. */
    public static Object importName(Frame frame, PyStr name, Object fromList, int level) {
        throw Errors.unsupported("imports");
    }

    /** One name of {@code from module import ...}. */
    public static Object importFrom(Object module, PyStr name) {
        throw Errors.unsupported("imports");
    }

    public static void importStar(Object module, Object namespace) {
        throw Errors.unsupported("imports");
    }
}
