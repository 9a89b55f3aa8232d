package dev.ablate.vm.modules.hashing;

import dev.ablate.vm.object.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** BLAKE2b and BLAKE2s of RFC 7693, which the JDK lacks. They differ in their words: of 8 bytes, or of 4. */
final class Blake2 implements Hasher {
    /** SHA-512's. BLAKE2s takes the upper halves. */
    private static final long[] INITIAL = {
        0x6A09E667F3BCC908L, 0xBB67AE8584CAA73BL, 0x3C6EF372FE94F82BL, 0xA54FF53A5F1D36F1L,
        0x510E527FADE682D1L, 0x9B05688C2B3E6C1FL, 0x1F83D9ABFB41BD6BL, 0x5BE0CD19137E2179L
    };

    /** The order in which each round takes the block's words, a hexadecimal digit for each. */
    private static final long[] SCHEDULE = {
        0x0123456789ABCDEFL, 0xEA489FD61C02B753L, 0xB8C052FDAE367194L, 0x7931DCBE265A40F8L, 0x905724AFE1BC683DL,
        0x2C6A0B834D75FE19L, 0xC51FED4A0763928BL, 0xDB7EC13950F4862AL, 0x6FE9B308C2D714A5L, 0xA2847615FB9E3CD0L
    };

    private final int wordSize;
    private final int unusedBits;
    private final boolean lastNode;
    private final long[] state = new long[8];
    private final byte[] block;
    private int filled;
    private long total;

    /** @param parameters the parameter block, which has 8 words */
    Blake2(byte[] parameters, boolean lastNode) {
        this.wordSize = parameters.length / 8;
        this.unusedBits = Long.SIZE - wordSize * Byte.SIZE;
        this.lastNode = lastNode;
        this.block = new byte[16 * wordSize];
        for (int i = 0; i < state.length; i++) {
            state[i] = (INITIAL[i] >>> unusedBits) ^ word(parameters, i);
        }
    }

    @Override
    public void update(Buffer data) {
        int done = 0;
        while (done < data.length) {
            if (filled == block.length) {
                compress(false);
                filled = 0;
            }
            int count = Math.min(data.length - done, block.length - filled);
            System.arraycopy(data.array, data.offset + done, block, filled, count);
            done += count;
            filled += count;
            total += count;
        }
    }

    @Override
    public byte[] digest(int length) {
        Blake2 padded = copy();
        padded.compress(true);
        byte[] output = new byte[length];
        for (int i = 0; i < length; i++) {
            output[i] = (byte) (padded.state[i / wordSize] >>> (i % wordSize * Byte.SIZE));
        }
        return output;
    }

    @Override
    public Blake2 copy() {
        Blake2 copy = new Blake2(new byte[8 * wordSize], lastNode);
        System.arraycopy(state, 0, copy.state, 0, state.length);
        System.arraycopy(block, 0, copy.block, 0, filled);
        copy.filled = filled;
        copy.total = total;
        return copy;
    }

    private void compress(boolean last) {
        long[] work = Arrays.copyOf(state, 16);
        for (int i = 0; i < 8; i++) {
            work[8 + i] = INITIAL[i] >>> unusedBits;
        }
        work[12] ^= total;
        work[13] ^= isWide() ? 0 : total >>> Integer.SIZE;
        work[14] ^= last ? -1 : 0;
        work[15] ^= last && lastNode ? -1 : 0;
        for (int round = 0; round < (isWide() ? 12 : 10); round++) {
            long order = SCHEDULE[round % SCHEDULE.length];
            for (int step = 0; step < 8; step++, order <<= Byte.SIZE) {
                mix(work, step, word(block, (int) (order >>> 60)), isWide() ? 32 : 16, isWide() ? 24 : 12);
                mix(work, step, word(block, (int) (order >>> 56) & 15), isWide() ? 16 : 8, isWide() ? 63 : 7);
            }
        }
        for (int i = 0; i < state.length; i++) {
            state[i] ^= work[i] ^ work[i + 8];
        }
    }

    /** Half of the function G: on a column for the first four steps, then on a diagonal. */
    private void mix(long[] work, int step, long input, int firstTurn, int secondTurn) {
        int slant = step / 4;
        int a = step % 4;
        int b = 4 + (a + slant) % 4;
        int c = 8 + (a + 2 * slant) % 4;
        int d = 12 + (a + 3 * slant) % 4;
        work[a] += work[b] + input;
        work[d] = rotate(work[d] ^ work[a], firstTurn);
        work[c] += work[d];
        work[b] = rotate(work[b] ^ work[c], secondTurn);
    }

    /** Narrow words leave what they like in their upper halves. */
    private long rotate(long word, int bits) {
        return isWide() ? Long.rotateRight(word, bits) : Integer.rotateRight((int) word, bits);
    }

    private long word(byte[] bytes, int index) {
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return isWide() ? words.getLong(index * wordSize) : words.getInt(index * wordSize);
    }

    private boolean isWide() {
        return wordSize == Long.BYTES;
    }
}
