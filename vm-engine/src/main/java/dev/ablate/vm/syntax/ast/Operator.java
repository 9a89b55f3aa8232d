package dev.ablate.vm.syntax.ast;

/** A binary operator. */
public enum Operator {
    ADD("+"),
    SUB("-"),
    MULT("*"),
    MAT_MULT("@"),
    DIV("/"),
    MOD("%"),
    POW("**"),
    L_SHIFT("<<"),
    R_SHIFT(">>"),
    BIT_OR("|"),
    BIT_XOR("^"),
    BIT_AND("&"),
    FLOOR_DIV("//");

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }

    /** From 1 up; a higher one binds tighter. The prefix operators, at 7, come before the power. */
    public int precedence() {
        return switch (this) {
            case BIT_OR -> 1;
            case BIT_XOR -> 2;
            case BIT_AND -> 3;
            case L_SHIFT, R_SHIFT -> 4;
            case ADD, SUB -> 5;
            case MULT, MAT_MULT, DIV, MOD, FLOOR_DIV -> 6;
            case POW -> 8;
        };
    }
}
