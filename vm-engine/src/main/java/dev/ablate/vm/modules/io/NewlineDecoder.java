package dev.ablate.vm.modules.io;

import static dev.ablate.vm.object.PySingleton.NONE;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyObject;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.StrBuilder;
import dev.ablate.vm.object.TypeFlag;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code IncrementalNewlineDecoder}. It holds back a final carriage return, so that no CRLF is ever split. */
@Builtins
final class NewlineDecoder extends PyObject implements TextDecoder {
    static final PyType TYPE = PyType.builtin("_io.IncrementalNewlineDecoder", NewlineDecoder.class)
            .with(TypeFlag.SUBCLASSABLE)
            .build();

    private static final List<String> ENDINGS = List.of("\r", "\n", "\r\n");
    private static final int CR = 1;
    private static final int LF = 2;
    private static final int CRLF = 4;

    private @Nullable TextDecoder inner;
    private boolean initialized;
    private boolean translates;
    private boolean holdsReturn;
    private int seen;

    NewlineDecoder(@Nullable TextDecoder inner, boolean translates) {
        super(TYPE);
        this.inner = inner;
        this.translates = translates;
        this.initialized = true;
    }

    private NewlineDecoder(PyType type) {
        super(type);
    }

    @Def("__new__(*args, **kwargs)")
    static NewlineDecoder create(PyType type, Object[] arguments, PyStr[] keywords) {
        return new NewlineDecoder(type);
    }

    @Def("__init__(decoder, translate, errors='strict')")
    void init(Object decoder, boolean translate, Object errors) {
        inner = decoder == NONE ? null : new OfCodec(decoder);
        translates = translate;
        holdsReturn = false;
        seen = 0;
        initialized = true;
    }

    @Def("decode(input, final=False)")
    @Override
    public PyStr decode(Object input, boolean last) {
        requireInitialized();
        return translate(inner == null ? OfCodec.checked(input) : inner.decode(input, last), last);
    }

    @Def("getstate()")
    PyTuple stateTuple() {
        return state().toPython();
    }

    @Override
    public State state() {
        requireInitialized();
        State state = inner == null ? new State(PyBytes.EMPTY.bytes, 0) : inner.state();
        return new State(state.pending(), (state.flags() << 1) | (holdsReturn ? 1 : 0));
    }

    @Def("setstate(state, /)")
    void setStateTuple(Object state) {
        requireInitialized();
        setState(State.from(state));
    }

    @Override
    public void setState(State state) {
        holdsReturn = (state.flags() & 1) != 0;
        if (inner != null) {
            inner.setState(new State(state.pending(), state.flags() >> 1));
        }
    }

    @Def("reset()")
    @Override
    public void reset() {
        requireInitialized();
        seen = 0;
        holdsReturn = false;
        if (inner != null) {
            inner.reset();
        }
    }

    @Getter("newlines")
    Object seenNewlines() {
        requireInitialized();
        List<Object> kinds = new ArrayList<>();
        for (int i = 0; i < ENDINGS.size(); i++) {
            if ((seen & (1 << i)) != 0) {
                kinds.add(PyStr.of(ENDINGS.get(i)));
            }
        }
        return kinds.isEmpty() ? NONE : kinds.size() == 1 ? kinds.get(0) : PyTuple.copyOf(kinds);
    }

    PyStr translate(PyStr decoded, boolean last) {
        PyStr text = decoded;
        if (holdsReturn && (last || text.length() > 0)) {
            text = PyStr.of("\r").concat(text);
            holdsReturn = false;
        }
        if (!last && text.length() > 0 && text.at(text.length() - 1) == '\r') {
            text = text.slice(0, text.length() - 1);
            holdsReturn = true;
        }
        String chars = text.toString();
        if (chars.indexOf('\r') < 0) {
            seen |= chars.indexOf('\n') < 0 ? 0 : LF;
            return text;
        }
        StrBuilder translated = new StrBuilder();
        int i = 0;
        while (i < text.length()) {
            int c = text.at(i++);
            boolean pair = c == '\r' && i < text.length() && text.at(i) == '\n';
            seen |= pair ? CRLF : c == '\r' ? CR : c == '\n' ? LF : 0;
            translated.append(c == '\r' ? '\n' : c);
            i += pair ? 1 : 0;
        }
        return translates ? translated.build() : text;
    }

    private void requireInitialized() {
        if (!initialized) {
            throw Errors.valueError("IncrementalNewlineDecoder.__init__() not called");
        }
    }
}
