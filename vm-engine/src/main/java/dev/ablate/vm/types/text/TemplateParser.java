package dev.ablate.vm.types.text;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyStr;
import org.jspecify.annotations.Nullable;

/** Splits a template of {@code str.format} into literal text and replacement fields. */
public final class TemplateParser {
    /** The text before the current field, with doubled braces undone. */
    public PyStr literal = PyStr.EMPTY;
    /** Null where the literal is followed by no field. */
    public @Nullable PyStr fieldName;

    public PyStr specification = PyStr.EMPTY;
    /** The character after {@code !}; 0 if absent. */
    public int conversion;

    boolean hasNestedFields;

    private final PyStr template;
    private final int end;
    private int position;

    public TemplateParser(PyStr template) {
        this.template = template;
        this.end = template.length();
    }

    /** Moves to the next literal and field; false at the end. */
    public boolean advance() {
        if (position == end) {
            return false;
        }
        fieldName = null;
        int start = position;
        int c = 0;
        while (position < end && c != '{' && c != '}') {
            c = template.at(position++);
        }
        if (c != '{' && c != '}') {
            literal = template.slice(start, end);
        } else if (position < end && template.at(position) == c) {
            literal = template.slice(start, position++);
        } else if (c == '}' || position == end) {
            throw Errors.valueError("Single '" + (char) c + "' encountered in format string");
        } else {
            literal = template.slice(start, position - 1);
            parseField();
        }
        return true;
    }

    private void parseField() {
        specification = PyStr.EMPTY;
        conversion = 0;
        hasNestedFields = false;
        int c = parseName();
        if (c == '!') {
            if (position == end) {
                throw Errors.valueError("end of string while looking for conversion specifier");
            }
            conversion = template.at(position++);
            c = position < end ? template.at(position++) : ':';
            if (c != ':' && c != '}') {
                throw Errors.valueError("expected ':' after conversion specifier");
            }
        }
        if (c == ':') {
            parseSpecification();
        }
    }

    /** Returns the character that ends the name. */
    private int parseName() {
        int start = position;
        boolean inIndex = false;
        while (position < end) {
            int c = template.at(position++);
            if (inIndex || c == '[') {
                inIndex = c != ']';
            } else if (c == '{') {
                throw Errors.valueError("unexpected '{' in field name");
            } else if (c == '}' || c == ':' || c == '!') {
                fieldName = template.slice(start, position - 1);
                return c;
            }
        }
        throw Errors.valueError("expected '}' before end of string");
    }

    private void parseSpecification() {
        int start = position;
        for (int depth = 1; position < end; ) {
            int c = template.at(position++);
            if (c == '{') {
                hasNestedFields = true;
                depth++;
            } else if (c == '}' && --depth == 0) {
                specification = template.slice(start, position - 1);
                return;
            }
        }
        throw Errors.valueError("unmatched '{' in format spec");
    }
}
