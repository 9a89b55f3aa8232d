package dev.ablate.vm.modules.tokenize;

import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.syntax.Utf8;
import dev.ablate.vm.variant.Switch;
import dev.ablate.vm.variant.Variant;

/** Gives each token the text of the lines that it lies on. */
interface LineTexts {
    /** The text of lines {@code first} to {@code last}, which are the given range of the buffer. */
    PyStr text(int first, int last, byte[] buffer, int start, int end);

    static LineTexts of(Variant variant) {
        return variant.has(Switch.TOKENIZE_LINE_CACHE) ? new Shared() : new Decoded();
    }

    /** CPython 3.12.3: a new string for every token. */
    final class Decoded implements LineTexts {
        @Override
        public PyStr text(int first, int last, byte[] buffer, int start, int end) {
            return PyStr.of(Utf8.decode(buffer, start, end));
        }
    }

    /** One string for all the tokens of a line. */
    final class Shared implements LineTexts {
        private PyStr text = PyStr.EMPTY;
        private int firstLine;
        private int lastLine;

        @Override
        public PyStr text(int first, int last, byte[] buffer, int start, int end) {
            if (first != firstLine || last != lastLine) {
                text = PyStr.of(Utf8.decode(buffer, start, end));
                firstLine = first;
                lastLine = last;
            }
            return text;
        }
    }
}
