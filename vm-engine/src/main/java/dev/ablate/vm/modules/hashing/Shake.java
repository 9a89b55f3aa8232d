package dev.ablate.vm.modules.hashing;

import dev.ablate.vm.object.Buffer;

/** The SHAKE functions of FIPS 202, which JDK 17 lacks. */
final class Shake implements Hasher {
    private static final int ROUNDS = 24;

    private final long[] lanes;
    private final int rate;
    private int position;

    Shake(int rate) {
        this(new long[25], rate, 0);
    }

    private Shake(long[] lanes, int rate, int position) {
        this.lanes = lanes;
        this.rate = rate;
        this.position = position;
    }

    @Override
    public void update(Buffer data) {
        for (int i = 0; i < data.length; i++) {
            absorb(position++, data.at(i));
            if (position == rate) {
                permute();
                position = 0;
            }
        }
    }

    @Override
    public byte[] digest(int length) {
        Shake padded = copy();
        padded.absorb(position, 0x1F);
        padded.absorb(rate - 1, 0x80);
        byte[] output = new byte[length];
        for (int i = 0; i < length; i++) {
            if (i % rate == 0) {
                padded.permute();
            }
            output[i] = (byte) (padded.lanes[i % rate / Long.BYTES] >>> (i % Long.BYTES * Byte.SIZE));
        }
        return output;
    }

    @Override
    public Shake copy() {
        return new Shake(lanes.clone(), rate, position);
    }

    private void absorb(int index, long value) {
        lanes[index / Long.BYTES] ^= value << (index % Long.BYTES * Byte.SIZE);
    }

    /** Keccak-f[1600]. The lane at (x, y) is number x + 5y. */
    private void permute() {
        long[] row = new long[5];
        int register = 1;
        for (int round = 0; round < ROUNDS; round++) {
            theta(row);
            rhoAndPi();
            chi(row);
            for (int bit = 0; bit < 7; bit++) {
                lanes[0] ^= (register & 1L) << ((1 << bit) - 1);
                register = (register << 1) ^ ((register >> 7) * 0x171);
            }
        }
    }

    private void theta(long[] parity) {
        for (int x = 0; x < 5; x++) {
            parity[x] = lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20];
        }
        for (int i = 0; i < lanes.length; i++) {
            lanes[i] ^= parity[(i + 4) % 5] ^ Long.rotateLeft(parity[(i + 1) % 5], 1);
        }
    }

    private void rhoAndPi() {
        long moving = lanes[1];
        for (int step = 1, x = 1, y = 0; step < lanes.length; step++) {
            int nextY = (2 * x + 3 * y) % 5;
            x = y;
            y = nextY;
            long displaced = lanes[x + 5 * y];
            lanes[x + 5 * y] = Long.rotateLeft(moving, step * (step + 1) / 2);
            moving = displaced;
        }
    }

    private void chi(long[] row) {
        for (int start = 0; start < lanes.length; start += 5) {
            System.arraycopy(lanes, start, row, 0, 5);
            for (int x = 0; x < 5; x++) {
                lanes[start + x] ^= ~row[(x + 1) % 5] & row[(x + 2) % 5];
            }
        }
    }
}
