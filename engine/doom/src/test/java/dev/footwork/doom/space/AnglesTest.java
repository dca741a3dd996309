package dev.footwork.doom.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The tables are computed at start-up. These are the SHA-256 sums of the original game's, as little-endian words. */
class AnglesTest {
    @Test
    void everySineIsTheOriginals() throws NoSuchAlgorithmException {
        assertThat(sha256(10240, Angles::sineTableAt))
                .isEqualTo("a2a1181edd988c7f3f8220c8ffa82801d7c3bbf7ca9564551e90d877728a2ebb");
    }

    @Test
    void everyTangentBeforeTheSineTableIsTheOriginals() throws NoSuchAlgorithmException {
        assertThat(sha256(4096, index -> Angles.sineTableAt(index - 4096)))
                .isEqualTo("8988638b066ed2b19a42c6ea1f7d451744e8337845bba4cbb08ac400e521a031");
    }

    @Test
    void everyArcTangentIsTheOriginals() throws NoSuchAlgorithmException {
        IntUnaryOperator entry = index -> index < 2048
                ? Angles.bearing(2048 << 8, index << 8)
                : Angles.DEG_90 - 1 - Angles.bearing(2048 << 8, 2048 << 8);

        assertThat(sha256(2049, entry)).isEqualTo("ba4346ce3ac3dcb24c460bcf0ed98d3f8351203ca3bcc1dec1cb822f9dee7e11");
    }

    @Test
    void fourAnglesDoNotSurviveAQuarterTurn() {
        IntStream odd = IntStream.range(0, 256).filter(step -> {
            int angle = step << 24;
            return Angles.cos(angle) != -Angles.cos(angle + Angles.DEG_180)
                    || Angles.sin(angle) != -Angles.sin(angle + Angles.DEG_180);
        });

        assertThat(odd).containsExactly(37, 101, 165, 229);
    }

    private static String sha256(int entries, IntUnaryOperator table) throws NoSuchAlgorithmException {
        ByteBuffer bytes = ByteBuffer.allocate(entries * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, entries).map(table).forEach(bytes::putInt);
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()));
    }
}
