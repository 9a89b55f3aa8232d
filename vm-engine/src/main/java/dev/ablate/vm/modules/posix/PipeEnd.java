package dev.ablate.vm.modules.posix;

import dev.ablate.vm.object.Buffer;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyByteArray;
import dev.ablate.vm.object.PyBytes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An end of a pipe or of a socket pair. Both ends are in one interpreter, so the bytes stay in memory. */
public final class PipeEnd extends Descriptor {
    private static final int CAPACITY = 1 << 16;

    private static final class Flow {
        final PyByteArray bytes = new PyByteArray(new byte[0]);
        boolean readerGone;
        boolean writerGone;
    }

    private final @Nullable Flow incoming;
    private final @Nullable Flow outgoing;

    private PipeEnd(@Nullable Flow incoming, @Nullable Flow outgoing) {
        this.incoming = incoming;
        this.outgoing = outgoing;
    }

    /** The reading end and the writing end; when duplex, each is both. */
    public static List<PipeEnd> pair(boolean duplex) {
        Flow forward = new Flow();
        Flow backward = duplex ? new Flow() : null;
        return List.of(new PipeEnd(forward, backward), new PipeEnd(backward, forward));
    }

    @Override
    public int readSome(byte[] target, int offset, int length) {
        if (incoming == null) {
            return super.readSome(target, offset, length);
        } else if (!isReadable() && length > 0) {
            if (blocking) {
                throw Errors.runtimeError(
                        "reading this empty pipe would never end: Ablate's VM does not support threads");
            }
            return WOULD_BLOCK;
        }
        Buffer waiting = incoming.bytes.buffer();
        int count = Math.min(length, waiting.length);
        System.arraycopy(waiting.array, waiting.offset, target, offset, count);
        incoming.bytes.replace(0, count, Buffer.of(PyBytes.EMPTY.bytes));
        return count;
    }

    @Override
    public int writeSome(byte[] source, int offset, int length) {
        if (outgoing == null) {
            return super.writeSome(source, offset, length);
        } else if (outgoing.readerGone || outgoing.writerGone) {
            throw Errno.EPIPE.error();
        }
        // A blocking write takes everything, as no other thread could make room.
        int count = blocking ? length : Math.min(length, Math.max(CAPACITY - outgoing.bytes.size(), 0));
        outgoing.bytes.append(new Buffer(source, offset, count, true));
        return count == 0 && length > 0 ? WOULD_BLOCK : count;
    }

    @Override
    public boolean isWritable() {
        return outgoing != null && (outgoing.bytes.size() < CAPACITY || outgoing.readerGone);
    }

    @Override
    public boolean isReadable() {
        return incoming != null && (incoming.bytes.size() > 0 || incoming.writerGone);
    }

    public void endOutput() {
        if (outgoing != null) {
            outgoing.writerGone = true;
        }
    }

    @Override
    void close() {
        endOutput();
        if (incoming != null) {
            incoming.readerGone = true;
        }
    }
}
