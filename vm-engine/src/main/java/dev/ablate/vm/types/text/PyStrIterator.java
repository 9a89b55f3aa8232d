package dev.ablate.vm.types.text;

import dev.ablate.vm.object.PyIterator;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** Steps through a str. */
public final class PyStrIterator extends IndexIterator {
    public static final PyType TYPE = PyType.builtin("str_iterator", PyIterator.class, IndexIterator.class)
            .build();
    public static final PyType ASCII_TYPE = PyType.builtin("str_ascii_iterator", PyIterator.class, IndexIterator.class)
            .build();

    private @Nullable PyStr text;

    public PyStrIterator(PyStr text) {
        super(text.isAscii() ? ASCII_TYPE : TYPE);
        this.text = text;
    }

    @Override
    public @Nullable Object next() {
        PyStr source = text;
        if (source != null && index < source.length()) {
            return PyStr.ofCodePoint(source.at(index++));
        }
        text = null;
        return null;
    }

    @Override
    @Nullable
    Object sequence() {
        return text;
    }

    @Override
    int length() {
        return text == null ? 0 : text.length();
    }
}
