package dev.footwork.tilemaps;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.testkit.Damage;
import dev.footwork.testkit.TestData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that have been through other programs, are damaged, or stand for more than may be read. */
class DamagedFilesTest {
    private static final int ROUNDS = Damage.cases(250, 30_000);
    private static final List<String> JUNK = List.of(
            "", "0", "-1", "1e11", "1e-9", "268435456", "null", "[]", "{}", "true", "x", "\"", "<", "&", "0.5", "\0");

    private final String tmx = Files.readString(TestData.project("examples/hills.tmx"));
    /** The same level, as Tiled exported it. */
    private final String tmj =
            Files.readString(TestData.project("adapters/tilemaps/src/test/resources/dev/footwork/tilemaps/hills.tmj"));

    @TempDir
    Path folder;

    DamagedFilesTest() throws IOException {}

    @Test
    void howATextEditorSavedItMakesNoDifference() throws IOException {
        List<String> wanted = geometry(read(tmx.getBytes(UTF_8)));
        for (String clean : List.of(tmx, tmj)) {
            String text = clean.replace("goal", "caf\u00e9");
            for (byte[] saved : List.of(
                    ("\uFEFF" + text).getBytes(UTF_8),
                    ("\r\n\r\n" + text.replace("\n", "\r\n") + "\r\n").getBytes(UTF_8),
                    text.getBytes(UTF_16),
                    text.getBytes(Charset.forName("x-UTF-16LE-BOM")),
                    text.getBytes(Charset.forName("windows-1252")))) {
                TileLevel level = read(saved);
                assertThat(geometry(level)).isEqualTo(wanted);
                assertThat(level.marker("caf\u00e9")).isPresent();
            }
        }
    }

    @Test
    void damageAnywhereGivesALevelOrOneLine() throws IOException {
        var random = new Random(1);
        for (String sample : List.of(tmx, tmj, LoaderPitfallsTest.LDTK)) {
            // A list of cells counts as one word, or nearly all the damage would fall there.
            List<MatchResult> words = Pattern.compile("[\\d,\\s]{50,}|[\\w.]+|\\[[^\\[\\]]*]|\\{[^{}]*}")
                    .matcher(sample)
                    .results()
                    .toList();
            for (int round = 0; round < ROUNDS; round++) {
                MatchResult word = words.get(random.nextInt(words.size()));
                String damaged = sample.substring(0, word.start())
                        + (round % 4 == 0
                                ? words.get(random.nextInt(words.size())).group()
                                : JUNK.get(random.nextInt(JUNK.size())))
                        + (round % 10 == 1 ? "" : sample.substring(word.end()));
                try {
                    assertThat(read(damaged.getBytes(UTF_8)).layers()).isNotEmpty();
                } catch (BadInputException e) {
                    assertThat(e.getMessage()).contains("level").doesNotContain("Exception");
                }
            }
        }
    }

    @Test
    void aDamagedRuleIsReadOrRefusedInOneLine() {
        List<String> sound = List.of("value:2=slope:0:0.5", "property:kind:rock=one-way", "class:a=ceiling:1:0");
        var damage = new Damage(2);
        int read = 0;
        for (int i = Damage.cases(600, 30_000); i > 0; i--) {
            try {
                assertThat(CollisionRule.parse(damage.to(sound.get(i % 3)))).isNotNull();
                read++;
            } catch (BadInputException e) {
                assertThat(e.getMessage()).doesNotContain("Exception");
            }
        }
        assertThat(read).isPositive();
    }

    @Test
    void aSmallFileThatStandsForTooMuchIsRefused() throws IOException {
        assertTooLarge(packed("", 1, 1 << 21));
        assertTooLarge(packed("offsetx='3'", 1100, 1000));
        assertTooLarge("{\"layers\": [" + "{},".repeat(2_000_000) + "{}]}");
    }

    @Test
    void aFileOverTheLimitIsRefused() throws IOException {
        Path file = folder.resolve("level.tmx");
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((32 << 20) + 1);
        }
        assertThatThrownBy(() -> TileMaps.read(file)).hasMessageEndingWith("the limit of 32 MiB");
    }

    private void assertTooLarge(String text) {
        assertThatThrownBy(() -> read(text.getBytes(UTF_8)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("over 128 MiB");
    }

    private static String packed(String attributes, int width, int height) throws IOException {
        ByteBuffer cells = ByteBuffer.allocate(4 * width * height).order(ByteOrder.LITTLE_ENDIAN);
        for (int cell = 0; cell < width * height; cell++) {
            cells.putInt(1);
        }
        var bytes = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(bytes, new Deflater(Deflater.BEST_SPEED))) {
            out.write(cells.array());
        }
        return "<map orientation='orthogonal' tilewidth='16' tileheight='16'>"
                + "<tileset firstgid='1' tilewidth='16' tileheight='16'/>"
                + "<layer name='A' width='" + width + "' height='" + height + "' " + attributes + ">"
                + "<data encoding='base64' compression='zlib'>"
                + Base64.getEncoder().encodeToString(bytes.toByteArray())
                + "</data></layer></map>";
    }

    private TileLevel read(byte[] bytes) throws IOException {
        return TileMaps.read(Files.write(folder.resolve("level.tmx"), bytes));
    }

    private static List<String> geometry(TileLevel level) {
        List<String> pieces = new ArrayList<>();
        level.map()
                .draw((solidity, surface, corners) -> pieces.add(solidity + " " + surface + Arrays.toString(corners)));
        return pieces;
    }
}
