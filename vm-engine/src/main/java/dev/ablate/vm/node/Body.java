package dev.ablate.vm.node;

import dev.ablate.vm.object.PyCode;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.syntax.ast.Span;
import java.util.List;

/** The executable part of a code object. */
public final class Body {
    /** A variable that {@code locals()} shows. */
    public record NamedSlot(PyStr name, int slot, boolean isCell) {}

    public final Statement[] statements;
    public final Statement entry;
    private final int frameSize;

    /** The slots that get a cell on entry. A parameter's value moves into its cell. */
    public final int[] cellSlots;

    /** Whether a call needs nothing but a frame. */
    final boolean entersPlainly;

    public final List<NamedSlot> variables;
    public final List<Span> positions;

    /** For {@code co_consts} and {@code co_names}; execution needs neither. */
    public final List<Object> constants;

    public final List<PyStr> names;

    public Body(
            PyCode code,
            Statement[] statements,
            Statement entry,
            int frameSize,
            int[] cellSlots,
            List<NamedSlot> variables,
            List<Span> positions,
            List<Object> constants,
            List<PyStr> names) {
        this.statements = statements;
        this.entry = entry;
        this.frameSize = frameSize;
        this.cellSlots = cellSlots;
        this.entersPlainly = code.has(PyCode.OPTIMIZED) && !code.has(PyCode.SUSPENDS) && cellSlots.length == 0;
        this.variables = variables;
        this.positions = positions;
        this.constants = constants;
        this.names = names;
    }

    /** A new frame's locals. HotSpot clears an array of constant size in line, and any other with a loop. */
    public Object[] newLocals() {
        int size = frameSize;
        return size <= 4 ? new Object[4] : size <= 8 ? new Object[8] : size <= 16 ? new Object[16] : new Object[size];
    }
}
