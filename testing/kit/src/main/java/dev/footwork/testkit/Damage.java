package dev.footwork.testkit;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Seeded damage to sound files, for fuzzing their readers. */
public final class Damage {
    private static final Pattern WORD = Pattern.compile("[\\w.+-]+|(?s:.)");
    private static final List<String> JUNK = List.of(
            "",
            "0",
            "-1",
            "0.5",
            "1e11",
            "1e-9",
            "1e999",
            "2147483648",
            "nan",
            "inf",
            "null",
            "true",
            "x",
            "[]",
            "{}",
            "[",
            "{",
            "\"",
            "'",
            "\\",
            "=",
            ":",
            ",",
            ";",
            ".",
            "#",
            " ",
            "\t",
            "\n",
            "\r",
            "\0",
            "\uFEFF");
    private static final int[] EDGES = {0, 1, -1, Integer.MAX_VALUE, Integer.MIN_VALUE, 0x7FC00000, 0x7F800000};

    private final SplittableRandom random;

    public Damage(long seed) {
        random = new SplittableRandom(seed);
    }

    /** How many cases to try: {@code all} under {@code ./verify --all}. */
    public static int cases(int quick, int all) {
        return Boolean.getBoolean("footwork.all") ? all : quick;
    }

    /** A copy, now and then cut short, with one to four bytes or words replaced. */
    public byte[] to(byte[] sound) {
        byte[] bytes = Arrays.copyOf(sound, random.nextInt(10) == 0 ? random.nextInt(1, sound.length) : sound.length);
        for (int changes = random.nextInt(4); changes >= 0; changes--) {
            if (bytes.length >= Integer.BYTES && random.nextInt(4) == 0) {
                int edge = EDGES[random.nextInt(EDGES.length)];
                ByteBuffer.wrap(bytes)
                        .putInt(
                                random.nextInt(bytes.length / Integer.BYTES) * Integer.BYTES,
                                random.nextBoolean() ? edge : Integer.reverseBytes(edge));
            } else {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
        }
        return bytes;
    }

    /** The text with one to three words or signs replaced, by junk or by others of its own; now and then cut short. */
    public String to(String sound) {
        List<String> words =
                WORD.matcher(sound).results().map(MatchResult::group).toList();
        String[] damaged = words.toArray(String[]::new);
        for (int changes = random.nextInt(3); changes >= 0; changes--) {
            List<String> source = random.nextInt(4) == 0 ? words : JUNK;
            damaged[random.nextInt(damaged.length)] = source.get(random.nextInt(source.size()));
        }
        int kept = random.nextInt(10) == 0 ? random.nextInt(damaged.length) : damaged.length;
        return String.join("", Arrays.copyOf(damaged, kept));
    }

    /** Damage under a final CRC-32 that is made to fit, so that the reader behind that check is tried. */
    public byte[] underChecksum(byte[] sound) {
        byte[] bytes = to(sound);
        int end = bytes.length - Integer.BYTES;
        if (end > 0) {
            var crc = new CRC32();
            crc.update(bytes, 0, end);
            ByteBuffer.wrap(bytes).putInt(end, (int) crc.getValue());
        }
        return bytes;
    }
}
