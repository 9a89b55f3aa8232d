package dev.ablate.vm.modules.tokenize;

import dev.ablate.vm.syntax.Utf8;
import dev.ablate.vm.variant.Switch;
import dev.ablate.vm.variant.Variant;

/** Turns the tokenizer's offsets in bytes into columns in code points. */
interface Columns {
    /** The column of {@code position} in the line that starts at {@code lineStart} of the buffer. */
    int column(int line, byte[] buffer, int lineStart, int position);

    static Columns of(Variant variant) {
        return variant.has(Switch.TOKENIZE_RUNNING_COLUMN) ? new Running() : new Decoded();
    }

    /** CPython 3.12.3: decodes the line up to the position, and takes the length. */
    final class Decoded implements Columns {
        @Override
        public int column(int line, byte[] buffer, int lineStart, int position) {
            String prefix = Utf8.decode(buffer, lineStart, position);
            return prefix.codePointCount(0, prefix.length());
        }
    }

    /** Counts on from the last position asked for, so that each byte is read once. */
    final class Running implements Columns {
        private int currentLine;
        private int bytes;
        private int column;

        @Override
        public int column(int line, byte[] buffer, int lineStart, int position) {
            if (line != currentLine || position < lineStart + bytes) {
                currentLine = line;
                bytes = 0;
                column = 0;
            }
            column += Utf8.countCharacters(buffer, lineStart + bytes, position);
            bytes = position - lineStart;
            return column;
        }
    }
}
