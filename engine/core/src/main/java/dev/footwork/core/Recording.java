package dev.footwork.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * A run as a {@link Recorder} kept it: the inputs, and state hashes at regular ticks. Immutable.
 *
 * <p>Its bytes are big-endian: {@code FWRC}, the version, the ticks and the hash interval; then the input format, the
 * description and the body, each after its length; then a CRC-32 of all before. The body is a {@link Snapshot} of the
 * first state's hash and each tick's input, with a hash after every interval.
 */
public final class Recording {
    private static final int MAGIC = 0x46575243;
    private static final int VERSION = 1;
    private static final int FIXED_BYTES = 8 * Integer.BYTES;

    private final String source;
    private final String inputFormat;
    private final String description;
    private final int ticks;
    private final int hashInterval;
    private final byte[] body;

    /**
     * Where a replay left the recorded run.
     *
     * @param lastGoodTick the last tick whose hash matched; -1 if even the start differs
     * @param tick the first tick whose hash did not
     */
    public record Desync(int lastGoodTick, int tick) {}

    Recording(String source, String inputFormat, String description, int ticks, int hashInterval, byte[] body) {
        this.source = source;
        this.inputFormat = inputFormat;
        this.description = description;
        this.ticks = ticks;
        this.hashInterval = hashInterval;
        this.body = body;
    }

    /**
     * Reads what {@link #toBytes} wrote.
     *
     * @param source names the bytes in a refusal
     * @throws BadInputException if they are not a whole recording
     */
    public static Recording fromBytes(String source, byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length < FIXED_BYTES || in.getInt() != MAGIC) {
            throw new BadInputException(source, "not a footwork recording");
        }
        int version = in.getInt();
        if (version != VERSION) {
            throw new BadInputException(
                    source, "a recording of version " + version + "; this release reads " + VERSION);
        }
        int end = bytes.length - Integer.BYTES;
        int ticks = in.getInt();
        int hashInterval = in.getInt();
        if (in.getInt(end) != checksum(bytes) || ticks < 0 || ticks > bytes.length || hashInterval < 1) {
            throw damaged(source);
        }
        in.limit(end);
        String inputFormat = new String(section(source, in), UTF_8);
        String description = new String(section(source, in), UTF_8);
        return new Recording(source, inputFormat, description, ticks, hashInterval, section(source, in));
    }

    /** The stored form, which every later release reads. */
    public byte[] toBytes() {
        byte[] format = inputFormat.getBytes(UTF_8);
        byte[] text = description.getBytes(UTF_8);
        ByteBuffer out = ByteBuffer.allocate(FIXED_BYTES + format.length + text.length + body.length);
        out.putInt(MAGIC).putInt(VERSION).putInt(ticks).putInt(hashInterval);
        for (byte[] section : List.of(format, text, body)) {
            out.putInt(section.length).put(section);
        }
        return out.putInt(checksum(out.array())).array();
    }

    /** The {@link InputCodec#format} that wrote it. */
    public String inputFormat() {
        return inputFormat;
    }

    /** What the {@link Recorder} was given. */
    public String description() {
        return description;
    }

    public int ticks() {
        return ticks;
    }

    /** The input of every tick. */
    public <I> List<I> inputs(InputCodec<I> codec) {
        Snapshot in = open(codec);
        read(in::getLong);
        var inputs = new ArrayList<I>();
        for (int tick = 1; tick <= ticks; tick++) {
            inputs.add(read(() -> codec.read(in)));
            if (tick % hashInterval == 0) {
                read(in::getLong);
            }
        }
        return inputs;
    }

    /** Plays the run in a simulation set up like the recorded one, and stops at the first hash that differs. */
    public <I> Optional<Desync> replay(Simulation<I> simulation, InputCodec<I> codec) {
        Snapshot in = open(codec);
        var state = new Snapshot();
        int lastGoodTick = -1;
        for (int tick = 0; tick <= ticks; tick++) {
            if (tick > 0) {
                simulation.step(read(() -> codec.read(in)));
            }
            if (tick % hashInterval == 0) {
                simulation.save(state);
                if (state.hash() != read(in::getLong)) {
                    return Optional.of(new Desync(lastGoodTick, tick));
                }
                lastGoodTick = tick;
            }
        }
        return Optional.empty();
    }

    private Snapshot open(InputCodec<?> codec) {
        if (!codec.format().equals(inputFormat)) {
            throw new BadInputException(source, "its inputs are " + inputFormat + ", not " + codec.format());
        }
        return read(() -> Snapshot.fromBytes(body));
    }

    /** The checksum vouches for the bytes, but not for whoever wrote them. */
    private <T> T read(Supplier<T> part) {
        try {
            return part.get();
        } catch (BadInputException | IllegalArgumentException e) {
            throw damaged(source);
        }
    }

    private static byte[] section(String source, ByteBuffer in) {
        int length = in.remaining() < Integer.BYTES ? -1 : in.getInt();
        if (length < 0 || length > in.remaining()) {
            throw damaged(source);
        }
        var section = new byte[length];
        in.get(section);
        return section;
    }

    private static int checksum(byte[] bytes) {
        var crc = new CRC32();
        crc.update(bytes, 0, bytes.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    private static BadInputException damaged(String source) {
        return new BadInputException(source, "the recording is cut short or damaged");
    }
}
