package dev.footwork.quake.world;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.BadInputException;
import dev.footwork.quake.Corpus;
import dev.footwork.quake.QuakeInput;
import dev.footwork.quake.QuakePlayer;
import dev.footwork.quake.Rules;
import dev.footwork.testkit.Damage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuakeLevelTest {
    private static final Corpus CORPUS = Corpus.bundled();
    private static final Box PLAYER = new Box(16, -24, 32);

    @TempDir
    Path folder;

    private QuakeLevel tinyLevel() throws IOException {
        return QuakeLevel.read(Files.write(folder.resolve("tiny.bsp"), TinyBsp.bytes()));
    }

    private static Sweep drop(Collision world, Box box, float x) {
        var result = new Sweep();
        world.sweep(box, new Vec().set(x, 10, 200), new Vec().set(x, 10, -8), result);
        return result;
    }

    @ParameterizedTest
    @EnumSource
    void aPatchCollidesWithinFourUnitsOfItsCurve(SweepStyle style) throws IOException {
        Collision world = tinyLevel().collision(style);

        for (float x = 130; x < 384; x += 7) {
            Sweep hit = drop(world, Box.POINT, x);
            assertThat(hit.end.z).isCloseTo(64 - (x - 256) * (x - 256) / 256 - 2, within(2.2f));
            assertThat(hit.slick).isFalse();
        }
        assertThat(drop(world, Box.POINT, 0).slick).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void everyGameRunsOverACurvedHill(Rules rules) throws IOException {
        var player = new QuakePlayer(rules, tinyLevel());
        player.setVelocity(300, 0, 0);
        QuakeInput run = new QuakeInput(rules.usualMsec()).move(rules.fullForward(), 0, 0);
        float highest = 0;
        for (int frame = 0; frame < 400 && player.x() < 420; frame++) {
            player.step(run);
            highest = Math.max(highest, player.z() - 24);
        }

        assertThat(player.x()).isGreaterThanOrEqualTo(420);
        assertThat(highest).isGreaterThan(60);
    }

    @Test
    void theLeavesOfAQuakeLevelMakeTheSameWorldAsItsSource() {
        Collision leaves = CORPUS.level("yard", ".bsp").collision(SweepStyle.QUAKE_2);
        Collision source = CORPUS.level("yard", ".map").collision(SweepStyle.QUAKE_2);

        for (float x = -500; x < 500; x += 13) {
            assertThat(drop(leaves, PLAYER, x).end.z).isCloseTo(drop(source, PLAYER, x).end.z, within(0.1f));
        }
    }

    @Test
    void levelsAreFoundInsidePakAndPk3() throws IOException {
        byte[] level = Files.readAllBytes(CORPUS.file("worlds/pool.bsp"));
        Path pakFile = Files.write(folder.resolve("PAK0.PAK"), pak(level));
        Path pk3 = Files.write(
                folder.resolve("two.pk3"), pk3(Map.of("maps/old.bsp", level, "maps/new.bsp", TinyBsp.bytes())));

        assertThat(QuakeLevel.read(pakFile).format()).isEqualTo("Quake BSP");
        for (String name : new String[] {"e1m1", "E1M1.BSP", "maps/e1m1.bsp", "maps\\e1m1"}) {
            assertThat(QuakeLevel.read(pakFile, name).format()).isEqualTo("Quake BSP");
        }
        assertThat(QuakeLevel.read(pk3, "new").format()).isEqualTo("Quake III BSP");
        assertThatThrownBy(() -> QuakeLevel.read(pk3)).hasMessageEndingWith("so name one; it has: new old");
        assertThatThrownBy(() -> QuakeLevel.read(pk3, "dm6")).hasMessageContaining("has no level \"dm6\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiny.bsp", "pool.bsp", "pool.tsv", "tiny.pak", "tiny.pk3"})
    void aDamagedLevelIsRefusedInOneLineOrStillPlays(String name) throws IOException {
        byte[] sound = switch (name) {
            case "tiny.bsp" -> TinyBsp.bytes();
            case "tiny.pak" -> pak(TinyBsp.bytes());
            case "tiny.pk3" -> pk3(Map.of("maps/tiny.bsp", TinyBsp.bytes()));
            default -> Files.readAllBytes(CORPUS.file("worlds/" + name));
        };
        var damage = new Damage(4);
        int cases = Damage.cases(120, 10_000);
        int refused = 0;
        for (int i = 0; i < cases; i++) {
            byte[] damaged =
                    name.endsWith(".tsv") ? damage.to(new String(sound, UTF_8)).getBytes(UTF_8) : damage.to(sound);
            try {
                QuakeLevel level = QuakeLevel.read(Files.write(folder.resolve(name), damaged));
                new QuakePlayer(List.of(Rules.values()).get(i % 5), level).step(new QuakeInput(50).move(127, 0, 0));
            } catch (BadInputException e) {
                assertThat(e.getMessage()).contains(name).doesNotContain("\n");
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(0, cases);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dm1", "maps/dm1.bsp", "old/maps/dm1"})
    void aLevelIsNotHiddenByOneWhosePathEndsAlike(String name) throws IOException {
        String wanted = name.startsWith("old") ? "old/maps/dm1.bsp" : "maps/dm1.bsp";
        Path pk3 = Files.write(
                folder.resolve("two.pk3"), pk3(Map.of(wanted, TinyBsp.bytes(), "unused/" + wanted, new byte[0])));

        assertThat(QuakeLevel.read(pk3, name).format()).isEqualTo("Quake III BSP");
    }

    @Test
    void inAJarALevelOpensAndAnArchiveIsRefused() throws IOException {
        try (var jar = FileSystems.newFileSystem(folder.resolve("game.jar"), Map.of("create", true))) {
            assertThat(QuakeLevel.read(Files.write(jar.getPath("a.bsp"), TinyBsp.bytes()))
                            .format())
                    .isEqualTo("Quake III BSP");
            Path archive = Files.write(jar.getPath("a.pak"), pak(TinyBsp.bytes()));
            assertThatThrownBy(() -> QuakeLevel.read(archive))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("must lie on the disk");
        }
    }

    private static byte[] pak(byte[] level) {
        ByteBuffer pak = ByteBuffer.allocate(12 + level.length + 64).order(ByteOrder.LITTLE_ENDIAN);
        pak.put("PACK".getBytes(US_ASCII)).putInt(12 + level.length).putInt(64).put(level);
        pak.put(Arrays.copyOf("maps/E1M1.bsp".getBytes(US_ASCII), 56));
        return pak.putInt(12).putInt(level.length).array();
    }

    private static byte[] pk3(Map<String, byte[]> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var file : new TreeMap<>(files).descendingMap().entrySet()) {
                var entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.bsp|IBSP&...more|a level of the kind IBSP",
                "a.bsp|hello there|is not a Quake or Quake III BSP file",
                "a.map|// nothing|has no brushes",
                "a.tsv|brush kind nx|line 1: a plane table needs the columns",
                "a.tsv|brush kind nx ny nz dist/0 glass 1 0 0 8|line 2: kind must be one of",
                "a.tsv|brush kind nx ny nz dist/0 solid 1 1 0 8|line 2: the normal is not 1 long",
                "a.tsv|brush kind nx ny nz dist/0 solid 1 0 0 8|enclose no volume"
            })
    void whatIsNoLevelIsRefusedWithItsCause(String name, String lines, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve(name), lines.startsWith("//") ? lines : lines.replace('/', '\n'));

        assertThatThrownBy(() -> QuakeLevel.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
