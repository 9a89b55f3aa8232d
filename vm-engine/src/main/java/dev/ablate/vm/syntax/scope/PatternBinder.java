package dev.ablate.vm.syntax.scope;

import dev.ablate.vm.syntax.ast.Constants;
import dev.ablate.vm.syntax.ast.Context;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Pattern;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Notes the names that the pattern of one {@code case} captures, and checks the pattern. */
final class PatternBinder implements Pattern.Visitor {
    private final Binder binder;
    private final ExpressionBinder expressions;
    private final Problems problems;
    private Set<String> captured = new LinkedHashSet<>();
    private boolean mayAlwaysMatch;

    PatternBinder(Binder binder, ExpressionBinder expressions, Problems problems) {
        this.binder = binder;
        this.expressions = expressions;
        this.problems = problems;
    }

    /** A pattern that always matches is an error unless nothing else would be tried after it. */
    void bind(Pattern pattern, boolean nothingFollows) {
        boolean outer = mayAlwaysMatch;
        mayAlwaysMatch = nothingFollows;
        binder.descend();
        pattern.accept(this);
        binder.ascend();
        mayAlwaysMatch = outer;
    }

    private void bindParts(List<Pattern> parts) {
        for (Pattern part : parts) {
            bind(part, true);
        }
    }

    private void capture(@Nullable String name, Pattern node) {
        if (name != null) {
            binder.assign(name, Symbol.ASSIGNED, node);
            if (!captured.add(name)) {
                problems.defer(node, "multiple assignments to name '" + name + "' in pattern");
            }
        }
    }

    @Override
    public void visit(Pattern.MatchValue node) {
        if (node.value() instanceof Expr.JoinedStr) {
            problems.defer(node, "patterns may only match literals and attribute lookups");
        }
        expressions.bind(node.value());
    }

    @Override
    public void visit(Pattern.MatchSingleton node) {}

    @Override
    public void visit(Pattern.MatchSequence node) {
        int stars = 0;
        for (Pattern part : node.patterns()) {
            stars += part instanceof Pattern.MatchStar ? 1 : 0;
        }
        if (stars > 1) {
            problems.defer(node, "multiple starred names in sequence pattern");
        }
        bindParts(node.patterns());
    }

    @Override
    public void visit(Pattern.MatchMapping node) {
        Set<Object> seen = new HashSet<>();
        for (Expr key : node.keys()) {
            if (key instanceof Expr.JoinedStr) {
                problems.defer(node, "mapping pattern keys may only match literals and attribute lookups");
            }
            expressions.bind(key);
            Object value = Constants.fold(key);
            if (value != null && !seen.add(Constants.equalityKey(value))) {
                problems.defer(node, "mapping pattern checks duplicate key (" + Constants.repr(value) + ")");
            }
        }
        bindParts(node.patterns());
        capture(node.rest(), node);
    }

    @Override
    public void visit(Pattern.MatchClass node) {
        expressions.bind(node.cls());
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < node.kwdAttrs().size(); i++) {
            String attribute = node.kwdAttrs().get(i);
            Pattern part = node.kwdPatterns().get(i);
            problems.checkAssignable(attribute, Context.STORE, part);
            if (!seen.add(attribute)) {
                problems.defer(part, "attribute name repeated in class pattern: " + attribute);
            }
        }
        bindParts(node.patterns());
        bindParts(node.kwdPatterns());
    }

    @Override
    public void visit(Pattern.MatchStar node) {
        capture(node.name(), node);
    }

    @Override
    public void visit(Pattern.MatchAs node) {
        if (node.pattern() != null) {
            bind(node.pattern(), mayAlwaysMatch);
        } else if (!mayAlwaysMatch) {
            problems.defer(
                    node,
                    (node.name() == null ? "wildcard" : "name capture '" + node.name() + "'")
                            + " makes remaining patterns unreachable");
        }
        capture(node.name(), node);
    }

    @Override
    public void visit(Pattern.MatchOr node) {
        Set<String> outer = captured;
        Set<String> first = Set.of();
        List<Pattern> alternatives = node.patterns();
        for (int i = 0; i < alternatives.size(); i++) {
            captured = new LinkedHashSet<>();
            bind(alternatives.get(i), mayAlwaysMatch && i == alternatives.size() - 1);
            if (i == 0) {
                first = captured;
            } else if (!captured.equals(first)) {
                problems.defer(node, "alternative patterns bind different names");
            }
        }
        captured = outer;
        for (String name : first) {
            capture(name, node);
        }
    }
}
