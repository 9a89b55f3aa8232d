package dev.ablate.vm.syntax.parser;

import dev.ablate.vm.syntax.ast.Arg;
import dev.ablate.vm.syntax.ast.Arguments;
import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Node;
import dev.ablate.vm.syntax.ast.TypeParam;
import dev.ablate.vm.syntax.token.Token;
import dev.ablate.vm.syntax.token.TokenType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the parameters of functions and lambdas, and type parameters. */
final class Parameters {
    private final Tokens in;
    private final Expressions expressions;

    Parameters(Tokens in, Expressions expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    /** Reads up to the closing parenthesis. */
    Arguments ofFunction() {
        return new Reader(false).read();
    }

    /** Reads up to the colon. */
    Arguments ofLambda() {
        return new Reader(true).read();
    }

    /** Empty if no bracket comes next. */
    List<TypeParam> typeParameters() {
        if (!in.accept(TokenType.LSQB)) {
            return List.of();
        }
        List<TypeParam> parameters = new ArrayList<>();
        do {
            parameters.add(typeParameter());
        } while (in.accept(TokenType.COMMA) && !in.at(TokenType.RSQB));
        in.expect(TokenType.RSQB);
        return parameters;
    }

    private TypeParam typeParameter() {
        Token start = in.peek();
        boolean variadic = in.accept(TokenType.STAR) || in.accept(TokenType.DOUBLESTAR);
        String name = in.identifier();
        Token colon = in.peek();
        Expr bound = in.accept(TokenType.COLON) ? expressions.expression() : null;
        if (!variadic) {
            return new TypeParam.TypeVar(name, bound, in.from(start));
        }
        boolean tuple = start.type() == TokenType.STAR;
        if (bound != null) {
            throw in.errorFrom(
                    colon,
                    "cannot use " + (bound instanceof Expr.Tuple ? "constraints" : "bound") + " with "
                            + (tuple ? "TypeVarTuple" : "ParamSpec"));
        }
        return tuple ? new TypeParam.TypeVarTuple(name, in.from(start)) : new TypeParam.ParamSpec(name, in.from(start));
    }

    /** One parameter list, while it is read. */
    private final class Reader {
        private final boolean lambda;
        private final TokenType closer;
        private final List<Arg> keywordOnly = new ArrayList<>();
        private final List<@Nullable Expr> keywordDefaults = new ArrayList<>();
        private final List<Expr> defaults = new ArrayList<>();
        private List<Arg> positionalOnly = List.of();
        private List<Arg> positional = new ArrayList<>();
        private @Nullable Arg vararg;
        private @Nullable Arg kwarg;
        private boolean afterStar;

        Reader(boolean lambda) {
            this.lambda = lambda;
            closer = lambda ? TokenType.COLON : TokenType.RPAR;
        }

        Arguments read() {
            while (!in.at(closer)) {
                if (kwarg != null) {
                    throw afterKwarg();
                }
                switch (in.type()) {
                    case SLASH -> slash();
                    case STAR -> star();
                    case DOUBLESTAR -> {
                        in.next();
                        kwarg = variadic("var-keyword", false);
                    }
                    case LPAR -> throw parenthesized();
                    default -> named();
                }
                if (!in.accept(TokenType.COMMA)) {
                    break;
                }
            }
            return new Arguments(positionalOnly, positional, vararg, keywordOnly, keywordDefaults, kwarg, defaults);
        }

        private void named() {
            Arg parameter = parameter(false);
            Expr value = in.at(TokenType.EQUAL) ? defaultValue() : null;
            if (afterStar) {
                keywordOnly.add(parameter);
                keywordDefaults.add(value);
                return;
            }
            positional.add(parameter);
            if (value != null) {
                defaults.add(value);
            } else if (!defaults.isEmpty() && (in.at(TokenType.COMMA) || in.at(closer))) {
                throw in.error(parameter, "parameter without a default follows parameter with a default");
            }
        }

        private Arg parameter(boolean starredAnnotation) {
            Token start = in.peek();
            String name = in.identifier();
            Expr annotation = null;
            if (!lambda && in.accept(TokenType.COLON)) {
                annotation = starredAnnotation ? expressions.starExpression() : expressions.expression();
            }
            return new Arg(name, annotation, in.from(start));
        }

        private Expr defaultValue() {
            Token equal = in.next();
            if (in.at(TokenType.RPAR) || in.at(TokenType.COMMA)) {
                throw in.error(equal, "expected default value expression");
            }
            return expressions.expression();
        }

        private void slash() {
            Token slash = in.peek();
            if (afterStar) {
                throw in.error(slash, "/ must be ahead of *");
            }
            if (!positionalOnly.isEmpty()) {
                throw in.error(slash, "/ may appear only once");
            }
            if (positional.isEmpty()) {
                Token next = in.probe(() -> in.peek(1));
                throw next != null && next.type() == TokenType.COMMA
                        ? in.error(slash, "at least one argument must precede /")
                        : in.invalid();
            }
            in.next();
            if (in.at(TokenType.STAR)) {
                throw in.error(in.peek(), "expected comma between / and *");
            }
            positionalOnly = positional;
            positional = new ArrayList<>();
        }

        private void star() {
            if (afterStar) {
                Token second = in.peek();
                throw in.error(second, "* argument may appear only once");
            }
            Token star = in.next();
            afterStar = true;
            if (in.at(closer) || in.at(TokenType.COMMA, closer) || in.at(TokenType.COMMA, TokenType.DOUBLESTAR)) {
                String reason = "named arguments must follow bare *";
                throw lambda ? in.errorAtLast(reason) : in.error(star, reason);
            }
            if (!in.at(TokenType.COMMA)) {
                vararg = variadic("var-positional", true);
            }
        }

        private Arg variadic(String kind, boolean starredAnnotation) {
            Arg parameter = parameter(starredAnnotation);
            if (in.at(TokenType.EQUAL)) {
                throw in.error(in.peek(), kind + " argument cannot have default value");
            }
            return parameter;
        }

        private Failure afterKwarg() {
            Node next = switch (in.type()) {
                case STAR, DOUBLESTAR, SLASH -> in.peek();
                default -> in.probe(() -> parameter(false));
            };
            return next == null ? in.invalid() : in.error(next, "arguments cannot follow var-keyword argument");
        }

        private Failure parenthesized() {
            Token open = in.peek();
            Token close = afterStar || !defaults.isEmpty() || !positionalOnly.isEmpty()
                    ? null
                    : in.probe(this::parenthesizedNames);
            return close == null
                    ? in.invalid()
                    : in.error(
                            open,
                            close,
                            (lambda ? "Lambda expression" : "Function") + " parameters cannot be parenthesized");
        }

        private Token parenthesizedNames() {
            in.next();
            do {
                parameter(false);
            } while (in.accept(TokenType.COMMA) && !in.at(TokenType.RPAR));
            return in.expect(TokenType.RPAR);
        }
    }
}
