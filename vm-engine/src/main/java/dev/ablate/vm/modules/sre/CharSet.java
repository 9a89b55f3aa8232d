package dev.ablate.vm.modules.sre;

/** What one single-character operation matches. Latin-1 is answered from a table. */
final class CharSet {
    static final int TABLE_SIZE = 256;

    private static final int WORDS_PER_BLOCK = 8;
    private static final int BLOCK_INDEX_WORDS = 64;

    final boolean[] table = new boolean[TABLE_SIZE];

    private final int[] code;
    private final int pc;

    CharSet(int[] code, int pc) {
        this.code = code;
        this.pc = pc;
        for (int c = 0; c < TABLE_SIZE; c++) {
            table[c] = evaluate(c);
        }
    }

    /** The length of the operation at {@code pc}, or 0 if it is not one that matches one character. */
    static int lengthAt(int[] code, int pc) {
        return switch (code[pc]) {
            case Op.ANY, Op.ANY_ALL -> 1;
            case Op.LITERAL,
                    Op.NOT_LITERAL,
                    Op.LITERAL_IGNORE,
                    Op.NOT_LITERAL_IGNORE,
                    Op.LITERAL_LOC_IGNORE,
                    Op.NOT_LITERAL_LOC_IGNORE,
                    Op.LITERAL_UNI_IGNORE,
                    Op.NOT_LITERAL_UNI_IGNORE,
                    Op.CATEGORY -> 2;
            case Op.IN, Op.IN_IGNORE, Op.IN_LOC_IGNORE, Op.IN_UNI_IGNORE -> 1 + code[pc + 1];
            default -> 0;
        };
    }

    boolean contains(int c) {
        return c < TABLE_SIZE ? table[c] : evaluate(c);
    }

    private boolean evaluate(int c) {
        int operand = code[pc + 1];
        return switch (code[pc]) {
            case Op.ANY -> c != '\n';
            case Op.ANY_ALL -> true;
            case Op.LITERAL -> c == operand;
            case Op.NOT_LITERAL -> c != operand;
            case Op.LITERAL_IGNORE -> Categories.asciiLower(c) == operand;
            case Op.NOT_LITERAL_IGNORE -> Categories.asciiLower(c) != operand;
            case Op.LITERAL_LOC_IGNORE -> Categories.asciiLower(c) == Categories.asciiLower(operand);
            case Op.NOT_LITERAL_LOC_IGNORE -> Categories.asciiLower(c) != Categories.asciiLower(operand);
            case Op.LITERAL_UNI_IGNORE -> Categories.lower(c) == operand;
            case Op.NOT_LITERAL_UNI_IGNORE -> Categories.lower(c) != operand;
            case Op.CATEGORY -> Categories.contains(operand, c);
            case Op.IN_IGNORE -> listed(Categories.asciiLower(c));
            case Op.IN_LOC_IGNORE -> listed(Categories.asciiLower(c)) || listed(Categories.asciiUpper(c));
            case Op.IN_UNI_IGNORE -> listed(Categories.lower(c));
            default -> listed(c);
        };
    }

    /** Runs through the members of a bracketed set. */
    private boolean listed(int c) {
        boolean wanted = true;
        int at = pc + 2;
        while (code[at] != Op.FAILURE) {
            int op = code[at++];
            boolean found = false;
            switch (op) {
                case Op.NEGATE -> wanted = !wanted;
                case Op.LITERAL -> found = c == code[at++];
                case Op.CATEGORY -> found = Categories.contains(code[at++], c);
                case Op.RANGE, Op.RANGE_UNI_IGNORE -> {
                    found = inRange(at, c) || (op == Op.RANGE_UNI_IGNORE && inRange(at, Categories.upper(c)));
                    at += 2;
                }
                case Op.CHARSET -> {
                    found = c < TABLE_SIZE && inBlock(at, c);
                    at += WORDS_PER_BLOCK;
                }
                case Op.BIGCHARSET -> {
                    // A byte for each 256 code points says which block has their bits.
                    int blocks = at + 1 + BLOCK_INDEX_WORDS;
                    if (c <= Character.MAX_VALUE) {
                        int block = (code[at + 1 + (c >> 10)] >> (Byte.SIZE * ((c >> 8) & 3))) & 0xFF;
                        found = inBlock(blocks + block * WORDS_PER_BLOCK, c & 0xFF);
                    }
                    at = blocks + code[at] * WORDS_PER_BLOCK;
                }
                default -> throw Program.invalid();
            }
            if (found) {
                return wanted;
            }
        }
        return !wanted;
    }

    private boolean inRange(int bounds, int c) {
        return code[bounds] <= c && c <= code[bounds + 1];
    }

    private boolean inBlock(int block, int c) {
        return ((code[block + (c >> 5)] >> c) & 1) != 0;
    }
}
