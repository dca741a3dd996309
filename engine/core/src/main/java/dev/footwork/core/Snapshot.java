package dev.footwork.core;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A saved state: a reusable list of 32-bit words, read back in the order in which they were put. Once it has grown to
 * the size of a state, saving and restoring allocate nothing.
 *
 * <p>Its bytes are for rollback and for moving a state between processes of one release. To keep a run, store its
 * inputs.
 */
public final class Snapshot {
    private static final int MAGIC = 0x46575331; // "FWS1": the last byte is the version of the byte form.
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private int[] words = new int[64];
    private int size;
    private int position;

    /** An empty snapshot. */
    public Snapshot() {}

    /**
     * Reads what {@link #toBytes} wrote.
     *
     * @throws BadInputException if the bytes are not a whole snapshot
     */
    public static Snapshot fromBytes(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length < 2 * Integer.BYTES || in.getInt() != MAGIC) {
            throw new BadInputException("snapshot", "not a footwork snapshot of version 1");
        }
        int size = in.getInt();
        if ((long) size * Integer.BYTES != in.remaining()) {
            throw new BadInputException("snapshot", "its header promises " + size + " words, which are not there");
        }
        var snapshot = new Snapshot();
        snapshot.makeRoom(size);
        in.asIntBuffer().get(snapshot.words, 0, size);
        snapshot.size = size;
        return snapshot;
    }

    /** The same bytes on every platform. */
    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate((size + 2) * Integer.BYTES);
        out.putInt(MAGIC).putInt(size).asIntBuffer().put(words, 0, size);
        return out.array();
    }

    /** A hash of the content that is the same on every JVM. It finds desyncs; it is not cryptographic. */
    public long hash() {
        long hash = size;
        for (int i = 0; i < size; i++) {
            hash = (hash ^ Integer.toUnsignedLong(words[i])) * HASH_MULTIPLIER;
            hash ^= hash >>> 29;
        }
        return hash;
    }

    /** Forgets the content and keeps the memory. */
    public void clear() {
        size = 0;
        position = 0;
    }

    /** Makes the next read start at the beginning. */
    public void rewind() {
        position = 0;
    }

    public void putInt(int value) {
        makeRoom(1);
        words[size++] = value;
    }

    public void putInts(int[] values, int from, int count) {
        makeRoom(count);
        System.arraycopy(values, from, words, size, count);
        size += count;
    }

    public void putLong(long value) {
        putInt((int) (value >> Integer.SIZE));
        putInt((int) value);
    }

    public void putBoolean(boolean value) {
        putInt(value ? 1 : 0);
    }

    public void putFloat(float value) {
        putInt(Float.floatToIntBits(value));
    }

    public void putDouble(double value) {
        putLong(Double.doubleToLongBits(value));
    }

    public int getInt() {
        requireWords(1);
        return words[position++];
    }

    public void getInts(int[] into, int from, int count) {
        requireWords(count);
        System.arraycopy(words, position, into, from, count);
        position += count;
    }

    public long getLong() {
        long high = getInt();
        return (high << Integer.SIZE) | Integer.toUnsignedLong(getInt());
    }

    public boolean getBoolean() {
        return getInt() != 0;
    }

    public float getFloat() {
        return Float.intBitsToFloat(getInt());
    }

    public double getDouble() {
        return Double.longBitsToDouble(getLong());
    }

    private void makeRoom(int count) {
        if (size + count > words.length) {
            words = Arrays.copyOf(words, 2 * (size + count));
        }
    }

    private void requireWords(int count) {
        if (count > size - position) {
            throw new BadInputException("snapshot", "it ends early: was it saved by another kind of simulation?");
        }
    }
}
