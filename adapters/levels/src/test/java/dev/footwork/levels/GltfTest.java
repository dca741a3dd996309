package dev.footwork.levels;

import static dev.footwork.levels.Measures.bounds;
import static dev.footwork.levels.Measures.floorArea;
import static dev.footwork.levels.Measures.top;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.BadInputException;
import dev.footwork.motion.Character3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Body;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GltfTest {
    private static final String ROOM =
            "{'name': 'Room', 'children': [1, 2]}, {'name': 'Floor', 'mesh': 0}," + " {'name': 'Step.001', 'mesh': 1}";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("level.gltf"), text);
    }

    private Level3 read(String nodes, String... collide) throws IOException {
        return Levels.read(file(Gltf.embedded(nodes)), List.of(collide));
    }

    @ParameterizedTest
    @EnumSource
    void l06AMirroredRoomUnderAScaledRootCollidesAsItIsDrawn(Body.Form form) throws IOException {
        Level3 level = read("{'scale': [2, 2, 2], 'children': [1]}, {'scale': [-1, 1, 1], 'children': [2, 3]},"
                + " {'mesh': 0}, {'mesh': 1}");

        assertThat(bounds(level)).containsExactly(new double[] {-8, 0, 0, 0, 2, 8}, within(1e-9));
        assertThat(floorArea(level)).isEqualTo(8 * 8 + 2 * 8);
        for (double[] drop : new double[][] {{-2, 0}, {-7, 2}}) {
            World3 world = level.world();
            Character3 hero = world.spawn(Presets.plain().with(MotionSettings.BODY_FORM, form), drop[0], 3, 4);
            for (int tick = 0; tick < 60; tick++) {
                world.tick();
            }
            assertThat(hero.isGrounded()).isTrue();
            assertThat(hero.y()).isCloseTo(drop[1], within(0.01));
        }
    }

    @Test
    void anEmbeddedTextureMayPassJacksonsUsualLimit() throws IOException {
        String image = "{\"images\": [{\"uri\": \"data:image/png;base64," + "A".repeat(21_000_000) + "\"}],";
        Path file = file(image + Gltf.embedded("{'mesh': 0}").substring(1));

        assertThat(floorArea(Levels.read(file))).isEqualTo(16);
    }

    @Test
    void endlessNestingIsNamedAsTheCause() {
        assertThatThrownBy(() -> Levels.read(file("[".repeat(100_000))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("its JSON is nested too deeply");
    }

    @Test
    void aNodeScalesThenTurnsThenMovesAndAMatrixDoesTheSame() throws IOException {
        // A quarter turn to the left takes +x to -z.
        for (String node : List.of(
                "'translation': [10, 5, 0], 'rotation': [0, 0.70710678, 0, 0.70710678], 'scale': [3, 1, 1]",
                "'matrix': [0, 0, -3, 0, 0, 1, 0, 0, 1, 0, 0, 0, 10, 5, 0, 1]")) {
            assertThat(bounds(read("{'mesh': 0, " + node + "}")))
                    .containsExactly(new double[] {10, 5, -12, 14, 5, 0}, within(1e-6));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 16", "2, 16", "3, 16", "4, 16", "5, 8"})
    void stripsFansQuantisedAndSparsePositionsAreRead(int mesh, double area) throws IOException {
        assertThat(floorArea(read("{'mesh': " + mesh
                        + ", 'children': [], 'remarks': {'a': [1]}, 'rotation': [0, 0, 0, 1.0000001]}")))
                .isEqualTo(area);
    }

    @Test
    void eachInstanceOfAMeshCollides() throws IOException {
        Level3 level =
                read("{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 0}}}}");

        assertThat(floorArea(level)).isEqualTo(64);
        assertThat(bounds(level)).containsExactly(0, 0, 0, 8, 0, 8);
    }

    @Test
    void aBufferMayBeAChunkOrAFileWithAnEscapedName() throws IOException {
        Path buffer = Files.write(folder.resolve("a b+c.bin"), Gltf.buffer());
        Level3 separate = Levels.read(file(Gltf.text(ROOM, "a%20b+c.bin")));

        assertThat(floorArea(separate)).isEqualTo(20);
        assertThat(separate.files()).hasSize(2).endsWith(buffer);
        assertThat(floorArea(Levels.read(Files.write(folder.resolve("LEVEL.GLB"), Gltf.glb(ROOM)))))
                .isEqualTo(20);
    }

    @Test
    void nodesAreChosenByNameWithAllBelowThem() throws IOException {
        assertThat(floorArea(read(ROOM, "room"))).isEqualTo(20);
        assertThat(floorArea(read(ROOM, "ST*.0*1"))).isEqualTo(4);
        assertThat(top(read(ROOM, "!step*"), 3.5, 1)).isCloseTo(0, within(1e-9));
        assertThat(read(ROOM, "!step*").layers()).contains(new Level3.Layer("Step.001", false));
        assertThatThrownBy(() -> read(ROOM, "flor"))
                .hasMessageEndingWith("has no layer \"flor\"; it has \"Room\", \"Floor\", \"Step.001\"");
        assertThatThrownBy(() -> read(ROOM, "!room")).hasMessageContaining("nothing in it collides");
    }

    @Test
    void anEmptyNamedSpawnIsTheStart() throws IOException {
        Level3 level = read("{'mesh': 0, 'children': [1]},"
                + " {'name': 'PlayerSpawn', 'translation': [1, 2, 3], 'rotation': [0, 1, 0, 0]}");

        assertThat(level.start()).isEqualTo(new Level3.Start(1, 2, 3, 180));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'mesh': 9}|x.bin|node 0: mesh 9 does not exist",
                "{'children': [0]}|x.bin|node 0: has two parents, or is its own ancestor",
                "{'mesh': 0, 'scale': [1, 1]}|x.bin|nodes.scale: is not what glTF has there",
                "{'mesh': 0, 'scale': 'big'}|x.bin|scale: is not what glTF has there",
                "{'mesh': 0, 'scale': [1e30, 1, 1]}|x.bin|node 0, mesh 0: a vertex must be finite",
                "{'mesh': 0, 'scale': [0, 0, 0]}|x.bin|there is no face with an area",
                "{'mesh': 0|x.bin|line 1: is not JSON",
                "{'mesh': 0}|gone.bin|gone.bin, which is missing",
                "{'mesh': 0}|short.bin|accessor 0: reaches past the end of its buffer",
                "{'mesh': 0}|scheme:x.bin|is not a relative path"
            })
    void aBrokenFileIsRefusedWithItsPlaceAndCause(String nodes, String uri, String message) throws IOException {
        Files.write(folder.resolve("x.bin"), Gltf.buffer());
        Files.write(folder.resolve("short.bin"), new byte[40]);
        Path file = file(Gltf.text(nodes, uri));

        assertThatThrownBy(() -> Levels.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("level.gltf")
                .hasMessageContaining(message);
    }

    @Test
    void compressionAndTooManyTrianglesAreRefusedBeforeAnyBufferIsRead() throws IOException {
        String text = Gltf.text("{'mesh': 3}", "gone.bin");
        Path draco = file(text.replaceFirst("\\{", "{\"extensionsRequired\": [\"KHR_draco_mesh_compression\"],"));
        assertThatThrownBy(() -> Levels.read(draco)).hasMessageContaining("Draco-compressed");

        Path huge = file(text.replaceFirst("\"count\": 4", "\"count\": 2000003"));
        assertThatThrownBy(() -> Levels.read(huge)).hasMessageContaining("limit of 2000000 triangles");
    }
}
