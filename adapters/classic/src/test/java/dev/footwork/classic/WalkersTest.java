package dev.footwork.classic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.levels.Level3;
import dev.footwork.testkit.TestData;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random walkers on real levels: no NaN, no body inside a solid, and none passing through a face. */
class WalkersTest {
    private static final boolean ALL = Boolean.getBoolean("footwork.all");
    private static final int WALKERS = Integer.getInteger("footwork.walkers", ALL ? 100 : 3);
    private static final int TICKS = ALL ? 10_000 : 600;

    private static void walk(Level3 level) {
        var faces = new Faces(level);
        assertThat(IntStream.range(0, WALKERS)
                        .mapToObj(seed -> new Walker(level, faces, seed).walk(TICKS))
                        .flatMap(fault -> fault.stream()))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gltf/ahoy/playground.glb",
                "gltf/fps-controller/playground.glb",
                "gltf/fps-controller/playground-embedded.gltf",
                "gltf/fps-controller/playground-separate.gltf",
                "gltf/melonjs/platformer-diorama.glb",
                "obj/recast/dungeon.obj",
                "obj/recast/nav_test.obj",
                "obj/recast/undulating.obj",
                "map/eggandbacon.map",
                "map/lqdm11.map",
                "map/lqdm2.map",
                "map/oacmpdm5.map",
                "map/old-start.map",
                "map/starship.map.gz"
            })
    void onARealLevel(String file) {
        walk(ClassicLevels.read(TestData.reference("levels/" + file)));
    }

    @Test
    void onTheExample() {
        walk(ClassicLevels.read(TestData.project("examples/arena.map")));
    }

    @Test
    void onADoomMap() {
        walk(ClassicLevels.read(TestData.freedoom("freedoom2.wad")));
    }

    @Test
    void onAQuake3LevelWithCurves() {
        walk(ClassicLevels.read(ClassicLevelsTest.openArena(), "oa_dm4", List.of(), warning -> {}));
    }
}
