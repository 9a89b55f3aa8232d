package dev.ablate.vm.types.typing;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;

/** {@code |}, for what can be a member of a union. */
@Builtins
final class UnionOperators {
    private UnionOperators() {}

    @Def("__or__(value, /)")
    static Object or(Object left, Object right) {
        return PyUnion.of(left, right);
    }

    @Def("__ror__(value, /)")
    static Object reflectedOr(Object self, Object other) {
        return PyUnion.of(other, self);
    }
}
