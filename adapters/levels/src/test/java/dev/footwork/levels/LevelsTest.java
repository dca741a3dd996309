package dev.footwork.levels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.brushes.Material;
import dev.footwork.core.BadInputException;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Surface;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelsTest {
    private static final Path ARENA = TestData.project("examples/arena.map");
    private static final int DAMAGED_FILES = Boolean.getBoolean("footwork.all") ? 20_000 : 250;

    @TempDir
    Path folder;

    @Test
    void theExampleOfTheDocsRuns() {
        Path file = ARENA;

        Level3 level = Levels.read(file);
        World3 world = level.world();
        Character3 hero = level.spawn(world, Presets.modern());
        hero.setInput(new Input3().move(0, 1).yaw(level.start().yaw()));
        world.advance(0.25);

        assertThat(hero.speed()).isCloseTo(6 * 32, within(0.01));
        assertThat(hero.vx()).isCloseTo(6 * 32, within(0.01));
    }

    @Test
    void aLevelKnowsItsFileAndMakesAWorldOfAnyRate() {
        Level3 level = Levels.read(ARENA);

        assertThat(level.withUnitSize(1).files()).containsExactly(ARENA);
        assertThat(level.world(125).tickRate()).isEqualTo(125);
    }

    @ParameterizedTest
    @ValueSource(strings = {"e1m1.bsp", "DOOM2.WAD", "pak0.pak", "pak0.pk3"})
    void aFileOfTheClassicGamesIsSentToItsReader(String name) {
        assertThatThrownBy(() -> Levels.read(folder.resolve(name))).hasMessageContaining("ClassicLevels.read");
    }

    @Test
    void aMapIsTurnedUprightAndItsWaterIsSwumIn() {
        Level3 level = Levels.read(ARENA);
        World3 world = level.world();

        assertThat(level.start().y()).isZero();
        assertThat(level.start().z()).isEqualTo(384);
        assertThat(world.probe().isIn(Role.WATER, 1000, -60, -700)).isTrue();
        assertThat(world.probe().isIn(Role.WATER, 1000, -60, 700)).isFalse();
    }

    @Test
    void presetsAreFittedToTheLevelsUnitOnce() {
        Level3 units = Levels.read(ARENA);
        Level3 metres = units.withUnitSize(1);

        assertThat(units.fit(Presets.quake1())).isEqualTo(Presets.quake1());
        assertThat(metres.fit(Presets.plain())).isEqualTo(Presets.plain());
        assertThat(metres.fit(Presets.quake1()).get(MotionSettings.BODY_HEIGHT)).isEqualTo(1.75);
        assertThat(units.fit(units.fit(Presets.plain())).get(MotionSettings.BODY_HEIGHT))
                .isEqualTo(57.6);
    }

    private static String entity(String className, String texture, int x) {
        return """
                {"classname" "%s" {
                (X0 0 0) (X0 1 0) (X0 0 1) T 0 0 0 1 1
                (X1 0 0) (X1 0 1) (X1 1 0) T 0 0 0 1 1
                (0 0 0) (0 0 1) (1 0 0) T 0 0 0 1 1
                (0 64 0) (1 64 0) (0 64 1) T 0 0 0 1 1
                (0 0 0) (1 0 0) (0 1 0) T 0 0 0 1 1
                (0 0 256) (0 1 256) (1 0 256) T 0 0 0 1 1
                }}
                """.formatted(className)
                .replace("X0", Integer.toString(x))
                .replace("X1", Integer.toString(x + 64))
                .replace("T", texture);
    }

    @Test
    void doorsCollideOnlyWhenAskedFor() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.map"),
                entity("worldspawn", "a", 0) + entity("func_wall", "a", 64) + entity("func_door", "a", 128));

        assertThat(Measures.bounds(Levels.read(file))).containsExactly(0, 0, -64, 128, 256, 0);
        assertThat(Measures.bounds(Levels.read(file, List.of("+func_door")))).containsExactly(0, 0, -64, 192, 256, 0);
        assertThat(Measures.bounds(Levels.read(file, List.of("func_*")))).containsExactly(64, 0, -64, 192, 256, 0);
    }

    @Test
    void aLadderIsClimbedAndASlickBrushHasNoGrip() throws IOException {
        Level3 level = Levels.read(Files.writeString(
                folder.resolve("a.map"), entity("worldspawn", "ladder", 0) + entity("func_group", "slick", 500)));
        World3 world = level.world();
        Character3 hero = world.spawn(Presets.quake2(), -17, 50, -32);
        for (int tick = 0; tick < 30; tick++) {
            world.step(new Input3().move(0, 1).yaw(-90));
        }
        var hit = new Hit();
        world.probe().ray(520, 300, -32, 0, -100, 0, hit);

        assertThat(hero.y()).isGreaterThan(100);
        assertThat(hero.x()).isLessThanOrEqualTo(-16);
        assertThat(hit.collider().surface()).isEqualTo(Surface.SLICK);
        assertThat(level.parts()).extracting(Level3.Part::material).containsExactly(Material.SLICK, Material.LADDER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gltf", "obj"})
    void realMeshesLoadToTheirFacts(String kind) throws IOException {
        List<String> rows = Files.readAllLines(TestData.reference("levels/" + kind + "/FACTS.tsv"));
        assertThat(rows).hasSizeGreaterThan(3);
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("\t", -1);
            Path file = TestData.reference("levels/" + cells[0]);
            if (cells[6].contains("Draco")) {
                assertThatThrownBy(() -> Levels.read(file)).hasMessageContaining("Draco-compressed");
                continue;
            }
            Level3 level = Levels.read(file);
            int dropped = Measures.shape(level).droppedTriangles();
            assertThat(Measures.shape(level).triangleCount() + dropped).isEqualTo(Integer.parseInt(cells[1]));
            assertThat(dropped).isEqualTo(Integer.parseInt(cells[2]));
            assertThat(Measures.bounds(level)).containsExactly(numbers(cells[3] + " " + cells[4]), within(0.0051));

            double[] floor = numbers(cells[5]);
            World3 world = level.world();
            Character3 hero = world.spawn(Presets.plain(), floor[0], floor[1] + 0.3, floor[2]);
            world.advance(0.25);
            assertThat(hero.isGrounded()).as(cells[0]).isTrue();
            assertThat(hero.y()).as(cells[0]).isCloseTo(floor[1], within(0.03));
        }
    }

    private static double[] numbers(String text) {
        return Stream.of(text.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    }

    @ParameterizedTest
    @CsvSource({"a.gltf", "a.glb", "a.obj", "a.map"})
    void aDamagedFileIsRefusedInOneLineOrStillPlays(String name) throws IOException {
        String nodes = "{'children': [1, 2, 3], 'scale': [1, 2, 1]}, {'mesh': 0, 'rotation': [0, 0, 0, 1]},"
                + " {'mesh': 5, 'name': 'a'}, {'mesh': 4}";
        byte[] sound = switch (name) {
            case "a.gltf" -> Gltf.embedded(nodes).getBytes(UTF_8);
            case "a.glb" -> Gltf.glb(nodes);
            case "a.obj" -> "o a\nv 0 0 0\nv 0 0 4\nv 4 0 4\nv 4 0 0\nv 2 0 2\nf 1/1 2 3 4 -1\n".getBytes(UTF_8);
            default -> entity("worldspawn", "a", 0).getBytes(UTF_8);
        };
        byte[] likely = "0123456789-.e9 \n{}[]\",".getBytes(UTF_8);
        var random = new SplittableRandom(5);
        int refused = 0;
        for (int i = 0; i < DAMAGED_FILES; i++) {
            byte[] damaged = Arrays.copyOf(sound, i % 10 == 0 ? random.nextInt(1, sound.length) : sound.length);
            for (int flips = random.nextInt(3); flips >= 0; flips--) {
                damaged[random.nextInt(damaged.length)] =
                        i % 3 == 0 ? (byte) random.nextInt() : likely[random.nextInt(likely.length)];
            }
            try {
                Level3 level = Levels.read(Files.write(folder.resolve(name), damaged));
                level.spawn(level.world(), Presets.plain()).step(new Input3().move(1, 1));
            } catch (BadInputException e) {
                assertThat(e.getMessage()).contains(name).doesNotContain("\n");
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(0, DAMAGED_FILES);
    }
}
