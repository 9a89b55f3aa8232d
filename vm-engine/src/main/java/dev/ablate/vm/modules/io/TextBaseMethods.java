package dev.ablate.vm.modules.io;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.PyStr;

/** {@code _TextIOBase}. */
@Builtins
final class TextBaseMethods {
    private TextBaseMethods() {}

    @Def("detach()")
    static void detach(Stream self) {
        throw Stream.unsupported("detach");
    }

    @Def("read(size=-1, /)")
    static void read(Stream self, Object size) {
        throw Stream.unsupported("read");
    }

    @Def("readline(size=-1, /)")
    static void readLine(Stream self, Object size) {
        throw Stream.unsupported("readline");
    }

    @Def("write(s, /)")
    static void write(Stream self, PyStr text) {
        throw Stream.unsupported("write");
    }

    @Getter("encoding")
    static Object encoding(Stream self) {
        return NONE;
    }

    @Getter("errors")
    static Object errors(Stream self) {
        return NONE;
    }

    @Getter("newlines")
    static Object newlines(Stream self) {
        return NONE;
    }
}
