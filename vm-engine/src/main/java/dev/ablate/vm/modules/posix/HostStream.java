package dev.ablate.vm.modules.posix;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** One of the host's three streams. Closing the descriptor leaves the stream open: it is the host's. */
final class HostStream extends Descriptor {
    private final @Nullable InputStream in;
    private final @Nullable OutputStream out;
    private final boolean terminal;

    HostStream(@Nullable InputStream in, @Nullable OutputStream out, boolean terminal) {
        this.in = in;
        this.out = out;
        this.terminal = terminal;
    }

    @Override
    public int readSome(byte[] target, int offset, int length) {
        try {
            return in == null ? super.readSome(target, offset, length) : Math.max(in.read(target, offset, length), 0);
        } catch (IOException e) {
            throw Errno.translate(e);
        }
    }

    @Override
    public int writeSome(byte[] source, int offset, int length) {
        if (out == null) {
            return super.writeSome(source, offset, length);
        }
        try {
            out.write(source, offset, length);
            out.flush();
            return length;
        } catch (IOException e) {
            throw Errno.translate(e);
        }
    }

    @Override
    public boolean isTerminal() {
        return terminal;
    }
}
