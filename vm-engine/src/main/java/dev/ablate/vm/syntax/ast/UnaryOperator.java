package dev.ablate.vm.syntax.ast;

/** A prefix operator. */
public enum UnaryOperator {
    INVERT("~"),
    NOT("not"),
    U_ADD("+"),
    U_SUB("-");

    private final String symbol;

    UnaryOperator(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }
}
