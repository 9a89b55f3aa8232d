package dev.ablate.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ablate.vm.syntax.ast.Expr;
import dev.ablate.vm.syntax.ast.Mod;
import dev.ablate.vm.syntax.ast.Stmt;
import dev.ablate.vm.syntax.ast.Text;
import dev.ablate.vm.syntax.parser.Outline;
import dev.ablate.vm.syntax.parser.Parser;
import dev.ablate.vm.syntax.scope.Scope;
import dev.ablate.vm.syntax.scope.Scopes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LibraryTest {
    private record Module(List<Stmt> statements, Scopes scopes) {
        static Module of(Source source) {
            Mod tree = Parser.parse(source, Parser.Mode.EXEC, 0, WarningListener.IGNORING);
            return new Module(
                    outsideFunctions(((Mod.Module) tree).body()),
                    Scopes.analyze(tree, source, 0, WarningListener.IGNORING));
        }
    }

    @Test
    void everyFileIsAcceptedAndItsOutlineMeansTheSame() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(FrontEnd.library())) {
            files = all.filter(file -> file.toString().endsWith(".py")).toList();
        }
        int deferred = 0;
        for (Path file : files) {
            deferred += compareWithOutline(file);
        }
        assertThat(files).hasSizeGreaterThan(400);
        assertThat(deferred).isGreaterThan(5000);
    }

    private static int compareWithOutline(Path file) throws IOException {
        Source source = FrontEnd.decode(Files.readAllBytes(file));
        Outline outline = new Outline(source);
        Module whole = Module.of(source);
        Module outlined = Module.of(outline.source());
        assertThat(outlined.statements()).as("%s", file).hasSameSizeAs(whole.statements());
        int deferred = 0;
        for (int i = 0; i < whole.statements().size(); i++) {
            Stmt real = whole.statements().get(i);
            Stmt seen = outlined.statements().get(i);
            String place = file + ":" + real.span().line();
            if (seen instanceof Stmt.FunctionDef stub && outline.lacksBodyOf(stub)) {
                Stmt.FunctionDef function = (Stmt.FunctionDef) real;
                Stmt.FunctionDef late = outline.parse(stub);
                Scope expected = whole.scopes().of(function);
                Scope resolved = outlined.scopes().analyzeInPlaceOf(stub, late).of(late);
                assertThat(late.body()).as(place).isEqualTo(function.body());
                assertThat(stub.body().get(0))
                        .as(place)
                        .matches(first -> first instanceof Stmt.Pass
                                || first.equals(function.body().get(0)));
                assertThat(stub.body().get(0) instanceof Stmt.Pass && hasDocstring(function))
                        .as(place)
                        .isFalse();
                assertThat(expected.isGenerator() || !expected.frees().isEmpty())
                        .as(place)
                        .isFalse();
                assertThat(resolved.locals()).as(place).isEqualTo(expected.locals());
                assertThat(resolved.mangle("__x")).as(place).isEqualTo(expected.mangle("__x"));
                deferred++;
            } else if (blocksOf(real).isEmpty()) {
                assertThat(seen).as(place).isEqualTo(real);
            }
        }
        return deferred;
    }

    private static boolean hasDocstring(Stmt.FunctionDef function) {
        return function.body().get(0) instanceof Stmt.ExprStmt first
                && first.value() instanceof Expr.Constant constant
                && constant.value() instanceof Text;
    }

    private static List<Stmt> outsideFunctions(List<Stmt> block) {
        List<Stmt> all = new ArrayList<>();
        for (Stmt statement : block) {
            all.add(statement);
            blocksOf(statement).forEach(inner -> all.addAll(outsideFunctions(inner)));
        }
        return all;
    }

    /** The library defines no function in any other kind of statement. If it did, the outline would differ. */
    private static List<List<Stmt>> blocksOf(Stmt statement) {
        if (statement instanceof Stmt.ClassDef definition) {
            return List.of(definition.body());
        } else if (statement instanceof Stmt.If choice) {
            return List.of(choice.body(), choice.orelse());
        } else if (statement instanceof Stmt.For loop) {
            return List.of(loop.body(), loop.orelse());
        } else if (statement instanceof Stmt.Try attempt) {
            List<List<Stmt>> blocks = new ArrayList<>(List.of(attempt.body(), attempt.orelse(), attempt.finalbody()));
            attempt.handlers().forEach(handler -> blocks.add(handler.body()));
            return blocks;
        }
        return List.of();
    }
}
