package dev.ablate.bindings.processor;

import dev.ablate.bindings.Builtins;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Generated glue, unlike reflection or method handles, costs a cold JVM next to nothing. */
@SupportedAnnotationTypes("dev.ablate.bindings.*")
public final class BindingProcessor extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (TypeElement holder : ElementFilter.typesIn(round.getElementsAnnotatedWith(Builtins.class))) {
            try {
                String source = new BindingsSource(holder, processingEnv.getElementUtils()).write();
                try (Writer out = processingEnv
                        .getFiler()
                        .createSourceFile(holder.getQualifiedName() + "Bindings", holder)
                        .openWriter()) {
                    out.write(source);
                }
            } catch (DeclarationException e) {
                processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, e.getMessage(), e.element);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return false;
    }
}
