package dev.ablate.vm.modules.posix;

import org.jspecify.annotations.Nullable;

/** What a file descriptor refers to. Its methods raise OSError. */
public abstract class Descriptor {
    /** What reading and writing return when they would have to wait, and may not. */
    public static final int WOULD_BLOCK = -1;

    /** A stream that holds back output. */
    public interface Writer {
        void flushToDescriptor();
    }

    /**
     * The outermost stream with output held back for this descriptor. CPython flushes a file object as the program
     * drops it. Nothing tells us of that, so the output is written before the file is next used, or at the end.
     */
    public @Nullable Writer writer;

    public boolean blocking = true;

    /** How many numbers in the table refer to this. */
    int references;

    /** The count of a read or write, for a caller that raises BlockingIOError. */
    public static int unlessBlocked(int count) {
        if (count == WOULD_BLOCK) {
            throw Errno.EAGAIN.error();
        }
        return count;
    }

    /** Returns the count of bytes read; 0 at the end. */
    public int readSome(byte[] target, int offset, int length) {
        throw Errno.EBADF.error();
    }

    /** Returns the count of bytes written. */
    public int writeSome(byte[] source, int offset, int length) {
        throw Errno.EBADF.error();
    }

    public long seek(long offset, int whence) {
        throw Errno.ESPIPE.error();
    }

    public void truncate(long size) {
        throw Errno.EINVAL.error();
    }

    /** How many bytes are left to read, if that is known; otherwise 0. */
    public long remaining() {
        return 0;
    }

    /** Whether a read would return without waiting. */
    public boolean isReadable() {
        return true;
    }

    public boolean isWritable() {
        return true;
    }

    public boolean isTerminal() {
        return false;
    }

    public boolean isDirectory() {
        return false;
    }

    FileStatus status() {
        return FileStatus.PIPE;
    }

    void sync() {
        throw Errno.EINVAL.error();
    }

    void close() {}
}
