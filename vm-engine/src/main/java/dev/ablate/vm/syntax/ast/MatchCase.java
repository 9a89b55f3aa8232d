package dev.ablate.vm.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One {@code case} of a {@code match}. */
public record MatchCase(Pattern pattern, @Nullable Expr guard, List<Stmt> body) {}
