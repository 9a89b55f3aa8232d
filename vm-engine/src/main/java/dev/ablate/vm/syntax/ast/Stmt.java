package dev.ablate.vm.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. Nodes and fields are those of Python's {@code ast} module; its {@code Expr} is {@link ExprStmt}. */
public sealed interface Stmt extends Node {
    void accept(Visitor visitor);

    /** {@code def} or {@code async def}. */
    sealed interface AnyFunctionDef extends Stmt {
        String name();

        Arguments args();

        List<Stmt> body();

        List<Expr> decoratorList();

        @Nullable
        Expr returns();

        List<TypeParam> typeParams();
    }

    /** {@code for} or {@code async for}. */
    sealed interface AnyFor extends Stmt {
        Expr target();

        Expr iter();

        List<Stmt> body();

        List<Stmt> orelse();
    }

    /** {@code with} or {@code async with}. */
    sealed interface AnyWith extends Stmt {
        List<WithItem> items();

        List<Stmt> body();
    }

    /** {@code try} with {@code except} or with {@code except*}. */
    sealed interface AnyTry extends Stmt {
        List<Stmt> body();

        List<ExceptHandler> handlers();

        List<Stmt> orelse();

        List<Stmt> finalbody();
    }

    record FunctionDef(
            String name,
            Arguments args,
            List<Stmt> body,
            List<Expr> decoratorList,
            @Nullable Expr returns,
            List<TypeParam> typeParams,
            Span span)
            implements AnyFunctionDef {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record AsyncFunctionDef(
            String name,
            Arguments args,
            List<Stmt> body,
            List<Expr> decoratorList,
            @Nullable Expr returns,
            List<TypeParam> typeParams,
            Span span)
            implements AnyFunctionDef {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record ClassDef(
            String name,
            List<Expr> bases,
            List<Keyword> keywords,
            List<Stmt> body,
            List<Expr> decoratorList,
            List<TypeParam> typeParams,
            Span span)
            implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Return(@Nullable Expr value, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Delete(List<Expr> targets, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Assign(List<Expr> targets, Expr value, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record TypeAlias(Expr.Name name, List<TypeParam> typeParams, Expr value, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record AugAssign(Expr target, Operator op, Expr value, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /** {@code simple} says that the target is a name without parentheses, whose annotation is stored. */
    record AnnAssign(Expr target, Expr annotation, @Nullable Expr value, boolean simple, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record For(Expr target, Expr iter, List<Stmt> body, List<Stmt> orelse, Span span) implements AnyFor {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record AsyncFor(Expr target, Expr iter, List<Stmt> body, List<Stmt> orelse, Span span) implements AnyFor {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record While(Expr test, List<Stmt> body, List<Stmt> orelse, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record If(Expr test, List<Stmt> body, List<Stmt> orelse, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record With(List<WithItem> items, List<Stmt> body, Span span) implements AnyWith {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record AsyncWith(List<WithItem> items, List<Stmt> body, Span span) implements AnyWith {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Match(Expr subject, List<MatchCase> cases, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Raise(@Nullable Expr exc, @Nullable Expr cause, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Try(List<Stmt> body, List<ExceptHandler> handlers, List<Stmt> orelse, List<Stmt> finalbody, Span span)
            implements AnyTry {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record TryStar(List<Stmt> body, List<ExceptHandler> handlers, List<Stmt> orelse, List<Stmt> finalbody, Span span)
            implements AnyTry {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Assert(Expr test, @Nullable Expr msg, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Import(List<Alias> names, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record ImportFrom(@Nullable String module, List<Alias> names, int level, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Global(List<String> names, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Nonlocal(List<String> names, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record ExprStmt(Expr value, Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Pass(Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Break(Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Continue(Span span) implements Stmt {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    interface Visitor {
        void visit(FunctionDef node);

        void visit(AsyncFunctionDef node);

        void visit(ClassDef node);

        void visit(Return node);

        void visit(Delete node);

        void visit(Assign node);

        void visit(TypeAlias node);

        void visit(AugAssign node);

        void visit(AnnAssign node);

        void visit(For node);

        void visit(AsyncFor node);

        void visit(While node);

        void visit(If node);

        void visit(With node);

        void visit(AsyncWith node);

        void visit(Match node);

        void visit(Raise node);

        void visit(Try node);

        void visit(TryStar node);

        void visit(Assert node);

        void visit(Import node);

        void visit(ImportFrom node);

        void visit(Global node);

        void visit(Nonlocal node);

        void visit(ExprStmt node);

        void visit(Pass node);

        void visit(Break node);

        void visit(Continue node);
    }
}
