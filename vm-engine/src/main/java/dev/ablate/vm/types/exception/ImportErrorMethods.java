package dev.ablate.vm.types.exception;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Exceptions;
import dev.ablate.vm.object.PyException;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;

/** The methods of ImportError. */
@Builtins
public final class ImportErrorMethods {
    private static final String[] KEYWORDS = {"name", "path", "name_from"};

    private ImportErrorMethods() {}

    @Def("__init__(*args, **kwargs)")
    static void init(PyException self, Object[] arguments, PyStr[] keywords) {
        BaseExceptionMethods.initWithKeywords(self, arguments, keywords, Exceptions.IMPORT_ERROR, KEYWORDS);
        self.setMember(Exceptions.IMPORT_ERROR, "msg", self.args.size() == 1 ? arguments[0] : null);
    }

    @Def("__str__()")
    static PyStr str(PyException self) {
        return self.member(Exceptions.IMPORT_ERROR, "msg") instanceof PyStr message && message.type == PyStr.TYPE
                ? message
                : BaseExceptionMethods.str(self);
    }

    @Def("__reduce__()")
    static PyTuple reduce(PyException self) {
        return BaseExceptionMethods.reduction(
                self, self.args, BaseExceptionMethods.stateWith(self, Exceptions.IMPORT_ERROR, KEYWORDS));
    }
}
