package dev.footwork.classic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.levels.Level3;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Probe;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicLevelsTest {
    private static final boolean ALL = Boolean.getBoolean("footwork.all");
    private static final Path ODD = TestData.project("testing/fixtures/doom/odd");

    static Path openArena() {
        return TestData.installed("openarena-081-maps", "/usr/share/games/openarena/baseoa/pak1-maps.pk3");
    }

    private static Level3 read(Path file, String map, String... collide) {
        return ClassicLevels.read(file, map, List.of(collide), warning -> {});
    }

    private static List<String> some(List<String> names) {
        return ALL ? names : List.of(names.get(0), names.get(names.size() / 2));
    }

    private static void assertLands(Level3 level, String name) {
        World3 world = level.world();
        Character3 hero = level.spawn(world, Presets.quake3());
        boolean landed = false;
        for (int tick = 0; tick < 300 && !landed; tick++) {
            world.tick();
            landed = hero.isGrounded() || hero.waterLevel() > 0;
        }
        assertThat(landed && !hero.isStuck()).as(name).isTrue();
    }

    @Test
    void aLevelKnowsTheArchiveThatItCameFrom() {
        for (Path file : List.of(TestData.freedoom("freedoom2.wad"), openArena())) {
            assertThat(read(file, ClassicLevels.namesIn(file).get(0)).files()).containsExactly(file);
        }
    }

    /** Just inside the middle of each line, the floor and the ceiling are those of the sector that the line names. */
    @ParameterizedTest
    @ValueSource(strings = {"freedoom1.wad", "freedoom2.wad"})
    void aDoomMapHasItsFloorsCeilingsAndWallsWhereItsLinesSay(String wad) {
        Path file = TestData.freedoom(wad);
        GameFiles files = GameFiles.load(file, List.of(), warning -> {});
        for (String name : some(ClassicLevels.namesIn(file))) {
            MapData map = files.map(name);
            Probe probe = read(file, name, "sectors", "doors").world().probe();
            long wrong = map.lines().stream()
                    .filter(line -> !isRightBeside(line, map, probe))
                    .count();
            // Real maps have a few lines that name the wrong sector, or that lie within two units of another.
            assertThat(wrong).as(name).isLessThanOrEqualTo(map.lines().size() / 100);
            assertLands(ClassicLevels.of(map), name);
        }
    }

    private static boolean isRightBeside(MapData.Line line, MapData map, Probe probe) {
        double dx = ((double) line.x2() - line.x1()) / 65536;
        double dy = ((double) line.y2() - line.y1()) / 65536;
        double length = Math.hypot(dx, dy);
        MapData.Sector sector = map.sectors().get(line.front());
        double floor = sector.floor() / 65536.0;
        double ceiling = sector.ceiling() / 65536.0;
        if (length < 8 || ceiling <= floor) {
            return true;
        }
        double x = line.x1() / 65536.0 + dx / 2 + 0.9 * dy / length;
        double z = -(line.y1() / 65536.0 + dy / 2 - 0.9 * dx / length);
        double y = (floor + ceiling) / 2;
        var hit = new Hit();
        return probe.ray(x, y, z, 0, -9000, 0, hit)
                && Math.abs(hit.point().y - floor) < 1e-6
                && probe.ray(x, y, z, 0, 9000, 0, hit)
                && Math.abs(hit.point().y - ceiling) < 1e-6
                && (line.back() != MapData.NO_SECTOR || probe.ray(x, y, z, -dy / length, 0, -dx / length, hit));
    }

    @Test
    void doorsAreOpenUnlessTheyAreAskedFor() {
        Path file = TestData.freedoom("freedoom2.wad");
        MapData map = GameFiles.load(file, List.of(), warning -> {}).map("MAP01");
        Probe open = read(file, "map01").world().probe();
        Probe shut = read(file, "map01", "+doors").world().probe();
        List<MapData.Line> doors = map.lines().stream()
                .filter(line -> line.special() == 1 || line.special() == 117)
                .toList();

        assertThat(doors).isNotEmpty().allSatisfy(door -> {
            assertThat(isBlocked(door, map, open)).isFalse();
            assertThat(isBlocked(door, map, shut)).isTrue();
        });
    }

    private static boolean isBlocked(MapData.Line line, MapData map, Probe probe) {
        double dx = Math.signum((double) line.x2() - line.x1());
        double dy = Math.signum((double) line.y2() - line.y1());
        double x = ((double) line.x1() + line.x2()) / 2 / 65536;
        double z = -((double) line.y1() + line.y2()) / 2 / 65536;
        double y = map.sectors().get(line.back()).floor() / 65536.0 + 40;
        return probe.ray(x + dy, y, z + dx, -2 * dy, 0, -2 * dx, new Hit());
    }

    @Test
    void aCharacterLandsInQuake3Levels() {
        for (String name : some(ClassicLevels.namesIn(openArena()))) {
            assertLands(read(openArena(), name), name);
        }
    }

    @Test
    void aCompiledLevelItsPlanesAndItsSourceHaveTheSameFloors() {
        List<Probe> worlds = Stream.of("bsp", "tsv", "map")
                .map(kind -> TestData.project("engine/quake/src/test/resources/worlds/yard." + kind))
                .map(file -> ClassicLevels.read(file).world().probe())
                .toList();
        var hit = new Hit();
        for (double x = -500.3; x < 500; x += 13) {
            assertThat(worlds.get(0).ray(x, 200, -10.3, 0, -900, 0, hit)).isTrue();
            double floor = hit.point().y;
            for (Probe other : worlds) {
                assertThat(other.ray(x, 200, -10.3, 0, -900, 0, hit)).isTrue();
                assertThat(hit.point().y).isCloseTo(floor, within(0.1));
            }
        }
    }

    @Test
    void aWadIsFoundInAZipAndAWrongNameListsTheMaps() {
        assertThat(ClassicLevels.read(ODD.resolve("yard.zip")).start())
                .isEqualTo(ClassicLevels.read(ODD.resolve("yard.wad")).start());
        assertThatThrownBy(() -> read(ODD.resolve("yard.wad"), "e9m9")).hasMessageContaining("it has: MAP01");
    }

    @Test
    void aDamagedWadIsRefusedInOneLineOrStillPlays(@TempDir Path folder) throws IOException {
        byte[] sound = Files.readAllBytes(ODD.resolve("yard.wad"));
        var random = new SplittableRandom(6);
        int played = 0;
        for (int i = 0; i < (ALL ? 10_000 : 150); i++) {
            byte[] damaged = sound.clone();
            for (int flips = 0; flips < 6; flips++) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            }
            try {
                Level3 level = ClassicLevels.read(Files.write(folder.resolve("a.wad"), damaged));
                World3 world = level.world();
                level.spawn(world, Presets.doom());
                world.tick();
                played++;
            } catch (BadInputException e) {
                assertThat(e.getMessage()).contains("a.wad").doesNotContain("\n");
            }
        }
        assertThat(played).isPositive();
    }
}
