package dev.ablate.vm.syntax.ast;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parameter list. {@code defaults} belong to the last positional parameters; {@code kwDefaults} has one entry per keyword-only parameter, null if it is required. */
public record Arguments(
        List<Arg> posonlyargs,
        List<Arg> args,
        @Nullable Arg vararg,
        List<Arg> kwonlyargs,
        List<@Nullable Expr> kwDefaults,
        @Nullable Arg kwarg,
        List<Expr> defaults) {
    /** Every parameter in the order of {@code co_varnames}, with the starred ones last. */
    public List<Arg> all() {
        List<Arg> all = new ArrayList<>(posonlyargs);
        all.addAll(args);
        all.addAll(kwonlyargs);
        if (vararg != null) {
            all.add(vararg);
        }
        if (kwarg != null) {
            all.add(kwarg);
        }
        return all;
    }
}
