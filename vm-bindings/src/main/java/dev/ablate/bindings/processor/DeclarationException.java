package dev.ablate.bindings.processor;

import javax.lang.model.element.Element;

/** A built-in is declared wrongly. */
final class DeclarationException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final transient Element element;

    DeclarationException(Element element, String message) {
        super(message);
        this.element = element;
    }
}
