package dev.footwork.search;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/**
 * How far a search has come, so that it can go on after being killed. A search is a fixed sequence of parts, such as an
 * enumeration or a beam. Run again, it meets the same parts in the same order, and each takes up where it was.
 *
 * <p>Its bytes are big-endian: {@code FWCP} and the version; the fingerprint and then each part's {@link Snapshot}, each
 * after its length; and a CRC-32 of all before.
 */
public final class Checkpoint implements AutoCloseable {
    private static final int MAGIC = 0x46574350;
    private static final int VERSION = 1;
    private static final byte[] NOT_BEGUN = {};

    private final byte[] fingerprint;
    private final long intervalNanos;
    private final Consumer<byte[]> store;
    private final List<byte[]> parts = new ArrayList<>();
    private int begun;
    private long lastStored = System.nanoTime();

    /**
     * A checkpoint of a search that has not begun.
     *
     * @param fingerprint stands for all that the answer depends on
     * @param store keeps the bytes, whole or not at all. It is called once in an interval, and on closing
     */
    public Checkpoint(byte[] fingerprint, Duration interval, Consumer<byte[]> store) {
        this.fingerprint = fingerprint.clone();
        this.intervalNanos = interval.toNanos();
        this.store = store;
    }

    /** The place of one part. */
    public final class Part {
        private final int index;

        private Part(int index) {
            this.index = index;
        }

        /** What an earlier run kept here. */
        public Optional<Snapshot> saved() {
            synchronized (Checkpoint.this) {
                return Optional.of(parts.get(index))
                        .filter(bytes -> bytes.length > 0)
                        .map(Snapshot::fromBytes);
            }
        }

        /** Keeps a state if it is time to store one, so this is cheap to call after every step. */
        public void offer(Consumer<Snapshot> state) {
            synchronized (Checkpoint.this) {
                if (isDue()) {
                    keep(state);
                }
            }
        }

        /** Keeps a state, for when the part ends or is stopped. */
        public void keep(Consumer<Snapshot> state) {
            var words = new Snapshot();
            state.accept(words);
            synchronized (Checkpoint.this) {
                parts.set(index, words.toBytes());
                if (isDue()) {
                    storeAll();
                }
            }
        }
    }

    /**
     * Takes over stored bytes, before the search begins.
     *
     * @throws BadInputException if they are damaged, or are of a search with another fingerprint
     */
    public synchronized void resume(String source, byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length < 4 * Integer.BYTES || in.getInt() != MAGIC) {
            throw new BadInputException(source, "is not a footwork checkpoint");
        }
        int version = in.getInt();
        if (version != VERSION) {
            throw new BadInputException(source, "is a checkpoint of version " + version + "; this release reads 1");
        }
        int end = bytes.length - Integer.BYTES;
        if (in.getInt(end) != checksum(bytes, end)) {
            throw new BadInputException(source, "is damaged: its checksum is wrong");
        }
        in.limit(end);
        if (!Arrays.equals(next(source, in), fingerprint)) {
            throw new BadInputException(source, "is the checkpoint of another search: its files or its options differ");
        }
        parts.clear();
        while (in.hasRemaining()) {
            parts.add(next(source, in));
        }
    }

    /** Stores all that was kept. */
    @Override
    public synchronized void close() {
        storeAll();
    }

    synchronized Part nextPart() {
        if (begun == parts.size()) {
            parts.add(NOT_BEGUN);
        }
        return new Part(begun++);
    }

    private boolean isDue() {
        return System.nanoTime() - lastStored >= intervalNanos;
    }

    private void storeAll() {
        var out = new ByteArrayOutputStream();
        putInt(out, MAGIC);
        putInt(out, VERSION);
        putInt(out, fingerprint.length);
        out.writeBytes(fingerprint);
        for (byte[] part : parts) {
            putInt(out, part.length);
            out.writeBytes(part);
        }
        putInt(out, checksum(out.toByteArray(), out.size()));
        store.accept(out.toByteArray());
        lastStored = System.nanoTime();
    }

    private static byte[] next(String source, ByteBuffer in) {
        int length = in.remaining() < Integer.BYTES ? -1 : in.getInt();
        if (length < 0 || length > in.remaining()) {
            throw new BadInputException(source, "byte " + in.position(), "a part runs past the end");
        }
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }

    private static void putInt(ByteArrayOutputStream out, int value) {
        out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(value).array());
    }

    private static int checksum(byte[] bytes, int length) {
        var crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
