package dev.ablate.vm.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ablate.vm.syntax.scope.Binding;
import dev.ablate.vm.syntax.scope.Scope;
import org.junit.jupiter.api.Test;

class ScopesTest {
    @Test
    void aFreeNamePassesThroughScopesThatDoNotUseIt() {
        Scope outer = first(FrontEnd.analyze("""
                def outer(a, *rest, key):
                    class C:
                        a = 1
                        def m(self): return a, super()
                """).module());
        Scope type = first(outer);
        assertThat(outer.parameters()).containsExactly("a", "key", "rest");
        assertThat(outer.cells()).containsExactly("a");
        assertThat(type.frees()).containsExactly("a");
        assertThat(type.binding("a")).isEqualTo(Binding.LOCAL);
        assertThat(type.cells()).containsExactly("__class__");
        assertThat(first(type).frees()).containsExactly("__class__", "a");
    }

    @Test
    void anInlinedComprehensionMakesACellOnlyForANestedFunction() {
        Scope function = first(FrontEnd.analyze("def f(a, b): return [(lambda: x + b, a, z := y) for x, y in a]")
                .module());
        Scope comprehension = first(function);
        assertThat(function.cells()).containsExactly("b");
        assertThat(function.locals()).containsExactly("z");
        assertThat(comprehension.cells()).containsExactly("x");
        assertThat(comprehension.locals()).containsExactly("y");
        assertThat(comprehension.binding("a")).isEqualTo(Binding.PARENT);
        assertThat(comprehension.binding("z")).isEqualTo(Binding.PARENT);
    }

    @Test
    void aComprehensionSkipsTheNamespaceOfItsClass() {
        Scope type = first(first(FrontEnd.analyze("""
                def f(a):
                    class C:
                        a = b = 1
                        [a + b for _ in ()]
                """).module()));
        assertThat(first(type).binding("a")).isEqualTo(Binding.FREE);
        assertThat(first(type).binding("b")).isEqualTo(Binding.GLOBAL_EXPLICIT);
        assertThat(type.frees()).containsExactly("a");
    }

    @Test
    void anAnnotationScopeSeesItsClassAndManglesLikeIt() {
        Scope type = first(
                FrontEnd.analyze("class _C:\n def m[__T](self) -> __T: pass").module());
        Scope parameters = first(type);
        assertThat(type.needsClassDictCell()).isTrue();
        assertThat(parameters.canSeeClassScope()).isTrue();
        assertThat(parameters.locals()).containsExactly("_C__T");
        assertThat(first(parameters).canSeeClassScope()).isFalse();
    }

    @Test
    void annotationsKeptAsTextCaptureNothing() {
        String source = "def f(a):\n def g():\n  x: a";
        assertThat(first(FrontEnd.analyze(source).module()).cells()).containsExactly("a");
        assertThat(first(FrontEnd.analyze("from __future__ import annotations\n" + source)
                                .module())
                        .cells())
                .isEmpty();
    }

    private static Scope first(Scope scope) {
        return scope.children().get(0);
    }
}
