package dev.ablate.vm.modules.io;

import static dev.ablate.vm.object.PySingleton.NONE;
import static dev.ablate.vm.object.protocol.Ops.typeName;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.bindings.Getter;
import dev.ablate.bindings.Setter;
import dev.ablate.vm.codec.Codecs;
import dev.ablate.vm.codec.Utf8;
import dev.ablate.vm.modules.posix.Descriptor;
import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyByteArray;
import dev.ablate.vm.object.PyBytes;
import dev.ablate.vm.object.PyStr;
import dev.ablate.vm.object.PyType;
import dev.ablate.vm.object.protocol.Attributes;
import dev.ablate.vm.object.protocol.Calls;
import dev.ablate.vm.object.protocol.Comparison;
import dev.ablate.vm.object.protocol.Convert;
import dev.ablate.vm.object.protocol.Ops;
import org.jspecify.annotations.Nullable;

/** {@code TextIOWrapper}. */
@Builtins
final class TextStream extends Stream implements Descriptor.Writer {
    static final PyType TYPE = derive("_io.TextIOWrapper", TEXT, TextStream.class, UnpicklableMethods.class);

    long chunkSize = IoModule.DEFAULT_BUFFER_SIZE;
    boolean hasRead1;

    /** False while the stream is iterated over, which spares the work behind {@code tell}. */
    boolean tracksPosition;

    @Getter(value = "encoding", member = true)
    String encoding = "utf-8";

    @Getter("errors")
    String errors = "strict";

    @Getter(value = "line_buffering", member = true)
    boolean lineBuffered;

    @Getter(value = "write_through", member = true)
    boolean writesThrough;

    private final PyByteArray pending = new PyByteArray(new byte[0]);
    private @Nullable Object buffer;
    private boolean detached;
    private boolean seekable;
    private boolean writable;
    private Newlines newlines = Newlines.TRANSLATED;
    private @Nullable TextInput input;

    /** The codec's incremental encoder; null for UTF-8. */
    private @Nullable Object encoder;

    TextStream(PyType type) {
        super(type);
    }

    @Def("__new__(*args, **kwargs)")
    static TextStream create(PyType type, Object[] arguments, PyStr[] keywords) {
        return new TextStream(type);
    }

    @Def("__init__(buffer, encoding=None, errors=None, newline=None, line_buffering=False, write_through=False)")
    void init(
            Object stream,
            @Nullable PyStr encodingName,
            @Nullable PyStr errorsName,
            @Nullable PyStr newline,
            boolean byLine,
            boolean through) {
        buffer = null;
        detached = false;
        pending.resize(0);
        lineBuffered = byLine;
        writesThrough = through;
        seekable = tracksPosition = Ops.isTrue(Calls.callMethod(stream, "seekable"));
        hasRead1 = Attributes.lookup(stream, "read1") != null;
        configure(stream, name(encodingName, "utf-8"), name(errorsName, "strict"), Newlines.of(newline));
        buffer = stream;
    }

    @Def("reconfigure(*, encoding=None, errors=None, newline=?, line_buffering=None, write_through=None)")
    void reconfigure(
            @Nullable PyStr encodingName,
            @Nullable PyStr errorsName,
            @Nullable Object newline,
            @Nullable Long byLine,
            @Nullable Long through) {
        if (newline != null && newline != NONE && !(newline instanceof PyStr)) {
            throw Errors.typeError("reconfigure() argument 'newline' must be str or None, not " + typeName(newline));
        }
        boolean recodes = encodingName != null || errorsName != null || newline != null;
        if (recodes && input != null && input.hasBegun()) {
            throw unsupported("It is not possible to set the encoding or newline of stream after the first read");
        }
        Newlines mode = newline == null ? newlines : Newlines.of(newline instanceof PyStr given ? given : null);
        Calls.callMethod(this, "flush");
        if (recodes) {
            configure(
                    buffer(),
                    name(encodingName, encoding),
                    name(errorsName, encodingName == null ? errors : "strict"),
                    mode);
        }
        lineBuffered = byLine == null ? lineBuffered : byLine != 0;
        writesThrough = through == null ? writesThrough : through != 0;
    }

    @Def("write(text, /)")
    int write(PyStr text) {
        requireOpen();
        if (!writable) {
            throw unsupported("not writable");
        }
        byte[] bytes = encode(newlines.forWriting(text));
        if (pending.size() > 0 && (long) pending.size() + bytes.length > chunkSize) {
            writePending();
        }
        if (pending.size() == 0) {
            holdDescriptor(this);
        }
        pending.append(Buffer.of(bytes));
        boolean endsLine = lineBuffered && Newlines.UNTRANSLATED.lineEnd(text, 0, text.length()) >= 0;
        if (endsLine || writesThrough || pending.size() >= chunkSize) {
            writePending();
        }
        if (endsLine) {
            Calls.callMethod(buffer(), "flush");
        }
        if (input != null) {
            input.discard();
            input.decoder.reset();
        }
        return text.length();
    }

    @Def("read(size=-1, /)")
    PyStr read(Object size) {
        long count = size(size);
        return count < 0 ? input().readAll() : input().read(count);
    }

    @Def("readline(size=-1, /)")
    PyStr readLine(long limit) {
        return input().readLine(limit);
    }

    @Def("__next__()")
    Object next() {
        buffer();
        tracksPosition = false;
        PyStr line = type == TYPE ? readLine(-1) : callReadLine();
        if (line.length() == 0) {
            tracksPosition = seekable;
        }
        return lineOrStop(line);
    }

    @Def("tell()")
    Object tell() {
        requireSeekable();
        if (!tracksPosition) {
            throw osError("telling position disabled by 'next()' call");
        }
        Calls.callMethod(this, "flush");
        Object offset = Calls.callMethod(buffer(), "tell");
        return input == null ? offset : input.tell(Convert.toLong(offset));
    }

    @Def("seek(cookie, whence=0, /)")
    Object seek(Object cookie, int whence) {
        requireSeekable();
        if (whence < 0 || whence > 2) {
            throw Errors.valueError("invalid whence (" + whence + ", should be 0, 1 or 2)");
        } else if (whence != 0 && !Ops.equal(cookie, 0L)) {
            throw unsupported("can't do nonzero " + (whence == 1 ? "cur" : "end") + "-relative seeks");
        }
        Object target = whence == 1 ? Calls.callMethod(this, "tell") : cookie;
        if (Comparison.LT.test(target, 0L)) {
            throw Errors.valueError("negative seek position " + Ops.repr(target));
        }
        Calls.callMethod(this, "flush");
        if (whence == 2) {
            if (input != null) {
                input.discard();
                input.decoder.reset();
            }
            Object end = Calls.callMethod(buffer(), "seek", 0L, 2L);
            restartEncoder(Ops.equal(end, 0L));
            return end;
        }
        TextInput.Cookie position = TextInput.Cookie.from(Convert.toBigInteger(target));
        Calls.callMethod(buffer(), "seek", position.offset());
        if (input != null) {
            input.resume(position);
        }
        restartEncoder(position.offset() == 0 && position.flags() == 0);
        return target;
    }

    @Def("truncate(pos=None, /)")
    Object truncate(Object size) {
        buffer();
        Calls.callMethod(this, "flush");
        return Calls.callMethod(buffer(), "truncate", size);
    }

    @Def("flush()")
    Object flush() {
        requireOpen();
        tracksPosition = seekable;
        writePending();
        return Calls.callMethod(buffer(), "flush");
    }

    @Def("close()")
    void close() {
        Object stream = buffer();
        if (!isClosed()) {
            inTurn(() -> Calls.callMethod(this, "flush"), () -> Calls.callMethod(stream, "close"));
        }
    }

    @Def("detach()")
    Object detach() {
        Object stream = buffer();
        Calls.callMethod(this, "flush");
        buffer = null;
        detached = true;
        return stream;
    }

    @Def("fileno()")
    Object fileno() {
        return Calls.callMethod(buffer(), "fileno");
    }

    @Def("seekable()")
    Object seekable() {
        return Calls.callMethod(buffer(), "seekable");
    }

    @Def("readable()")
    Object readable() {
        return Calls.callMethod(buffer(), "readable");
    }

    @Def("writable()")
    Object writable() {
        return Calls.callMethod(buffer(), "writable");
    }

    @Def("isatty()")
    Object isTerminal() {
        return Calls.callMethod(buffer(), "isatty");
    }

    @Getter(value = "buffer", member = true)
    @Nullable
    Object bufferOrNone() {
        return buffer;
    }

    @Getter("closed")
    boolean isClosed() {
        Object stream = buffer();
        if (stream instanceof BytesStream inMemory && !inMemory.type.isHeap()) {
            return inMemory.isClosed();
        }
        return (stream instanceof BufferedStream plain && !plain.type.isHeap())
                ? plain.isClosed()
                : Ops.isTrue(Attributes.get(stream, "closed"));
    }

    @Getter("name")
    Object name() {
        return Attributes.get(buffer(), "name");
    }

    @Getter("newlines")
    Object seenNewlines() {
        return input != null && input.decoder instanceof NewlineDecoder decoder ? decoder.seenNewlines() : NONE;
    }

    @Getter("_CHUNK_SIZE")
    long chunkSize() {
        buffer();
        return chunkSize;
    }

    @Setter("_CHUNK_SIZE")
    void setChunkSize(long size) {
        buffer();
        if (size <= 0) {
            throw Errors.valueError("a strictly positive integer is required");
        }
        chunkSize = size;
    }

    @Def("__repr__()")
    String repr() {
        if (!detached) {
            buffer();
        }
        Object mode = Attributes.lookup(this, "mode");
        return "<_io.TextIOWrapper" + describeName() + (mode == null ? "" : " mode=" + Ops.repr(mode)) + " encoding="
                + Ops.repr(PyStr.of(encoding)) + ">";
    }

    @Override
    public void flushToDescriptor() {
        writePending();
        if (buffer instanceof BufferedStream buffered) {
            buffered.flushToDescriptor();
        }
    }

    Object buffer() {
        if (buffer == null) {
            throw Errors.valueError(
                    detached ? "underlying buffer has been detached" : "I/O operation on uninitialized object");
        }
        return buffer;
    }

    private void configure(Object stream, String wanted, String handler, Newlines mode) {
        String name = wanted.equals("locale") ? "utf-8" : wanted;
        Object codec = name.equalsIgnoreCase("utf-8") || name.equalsIgnoreCase("utf8")
                ? null
                : Codecs.lookupText(name, "codecs.open()");
        TextInput reader = null;
        if (Ops.isTrue(Calls.callMethod(stream, "readable"))) {
            TextDecoder decoder = codec == null
                    ? new TextDecoder.OfUtf8(handler)
                    : new TextDecoder.OfCodec(Calls.callMethod(codec, "incrementaldecoder", PyStr.of(handler)));
            reader = new TextInput(this, decoder, mode);
        }
        writable = Ops.isTrue(Calls.callMethod(stream, "writable"));
        encoder = writable && codec != null ? Calls.callMethod(codec, "incrementalencoder", PyStr.of(handler)) : null;
        input = reader;
        encoding = name;
        errors = handler;
        newlines = mode;
        if (encoder != null && seekable && !Ops.equal(Calls.callMethod(stream, "tell"), 0L)) {
            restartEncoder(false);
        }
    }

    /** A byte order mark belongs at the start alone. */
    private void restartEncoder(boolean atStart) {
        if (encoder != null && atStart) {
            Calls.callMethod(encoder, "reset");
        } else if (encoder != null) {
            Calls.callMethod(encoder, "setstate", 0L);
        }
    }

    private byte[] encode(PyStr text) {
        if (encoder == null) {
            return Utf8.encode(text, errors);
        }
        Object result = Calls.callMethod(encoder, "encode", text);
        if (result instanceof PyBytes bytes) {
            return bytes.bytes;
        }
        throw Errors.typeError("encoder should return a bytes object, not '" + typeName(result) + "'");
    }

    private void writePending() {
        if (pending.size() > 0) {
            PyBytes bytes = new PyBytes(pending.buffer().toArray());
            pending.resize(0);
            holdDescriptor(null);
            Calls.callMethod(buffer(), "write", bytes);
        }
    }

    private void holdDescriptor(Descriptor.@Nullable Writer holder) {
        Descriptor descriptor = buffer instanceof BufferedStream buffered
                ? buffered.descriptor()
                : buffer instanceof FileStream file ? file.openDescriptor() : null;
        if (descriptor != null && (holder != null || descriptor.writer == this)) {
            descriptor.writer = holder;
        }
    }

    private TextInput input() {
        requireOpen();
        writePending();
        if (input == null) {
            throw unsupported("not readable");
        }
        return input;
    }

    private void requireOpen() {
        if (type != TYPE) {
            buffer();
            checkClosed(this);
        } else if (isClosed()) {
            throw closedError();
        }
    }

    private void requireSeekable() {
        requireOpen();
        if (!seekable) {
            throw unsupported("underlying stream is not seekable");
        }
    }

    private static String name(@Nullable PyStr given, String fallback) {
        if (given == null) {
            return fallback;
        }
        Utf8.encode(given, "strict");
        if (given.toString().indexOf(0) >= 0) {
            throw Errors.valueError("embedded null character");
        }
        return given.toString();
    }
}
