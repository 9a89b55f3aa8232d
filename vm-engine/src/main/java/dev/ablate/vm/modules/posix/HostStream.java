package dev.ablate.vm.modules.posix;

import dev.ablate.vm.modules.sys.SysModule;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One of the host's three streams. Closing the descriptor leaves the stream open: it is the host's. */
final class HostStream extends Descriptor {
    private final @Nullable InputStream in;
    private final @Nullable OutputStream out;
    private final boolean terminal;

    HostStream(@Nullable InputStream in, @Nullable OutputStream out) {
        this.in = in;
        this.out = out;
        this.terminal = isProcessTerminal(in != null ? in : out);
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

    /** Only one of the process's own streams can be a terminal. Java has no isatty, but Linux shows the device. */
    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
    private static boolean isProcessTerminal(@Nullable Object stream) {
        try {
            FileDescriptor own = stream instanceof FileInputStream input
                    ? input.getFD()
                    : stream instanceof FileOutputStream output ? output.getFD() : null;
            int number = Arrays.asList(FileDescriptor.in, FileDescriptor.out, FileDescriptor.err)
                    .indexOf(own);
            if (number < 0) {
                return false;
            } else if (SysModule.platform().equals("darwin")) {
                return System.console() != null;
            }
            String device = new File("/proc/self/fd/" + number).getCanonicalPath();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            return false;
        }
    }
}
