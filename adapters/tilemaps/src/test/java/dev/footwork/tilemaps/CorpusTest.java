package dev.footwork.tilemaps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.BadInputException;
import dev.footwork.testkit.TestData;
import dev.footwork.tilemaps.internal.Counted;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.World2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Levels as their editors saved them, against facts that were counted by other means. */
class CorpusTest {
    @Test
    void everyTiledFileLoadsToItsFactsOrIsRefusedWithItsCause() throws IOException {
        for (Map<String, String> row : facts("tiled")) {
            Path file = TestData.reference("levels/" + row.get("file"));
            if (!row.get("orientation").equals("orthogonal")) {
                assertThatThrownBy(() -> TileMaps.read(file)).hasMessageContaining("the map is isometric");
                continue;
            }
            var documents = new Documents(file.toString(), file.getFileSystem());
            Drawing drawing = new TiledReader(documents, documents.open(file)).read();
            assertSame(
                    row,
                    drawing.facts(),
                    "tiled_version",
                    "tile_layers",
                    "filled_cells",
                    "flipped_cells",
                    "sum_of_ids",
                    "objects");
            assertThat((int) drawing.tileWidth() + "x" + (int) drawing.tileHeight())
                    .isEqualTo(row.get("tile"));
            try {
                assertThat(TileMaps.read(file).warnings()).as(row.get("file")).isEmpty();
            } catch (BadInputException e) {
                assertThat(e).hasMessageContaining("yields no collision");
                assertThat(row.get("filled_cells")).as(row.get("file")).isEqualTo("0");
            }
        }
    }

    @Test
    void everyLdtkFileLoadsToItsFacts() throws IOException {
        for (Map<String, String> row : facts("ldtk")) {
            TileLevel level = TileMaps.read(TestData.reference("levels/" + row.get("file")));
            assertSame(
                    row,
                    ((Counted) level).facts(),
                    "json_version",
                    "worlds",
                    "levels",
                    "nonzero_intgrid_cells",
                    "entities",
                    "layers_with_offset");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tiled/melonjs/map1.tmx | Collision
            tiled/arcade/tiled_maps/level_1.json | Platforms
            tiled/arcade/tiled_maps/map_with_ladders.json | Platforms, Ladders
            tiled/excalibur/orthogonal/orthogonal.tmx | Solid
            tiled/sticker-knight/sandbox.tmx | ground, bounds
            ldtk/samples/Typical_2D_platformer_example.ldtk | Collisions
            ldtk/samples/Typical_TopDown_example.ldtk | Entities, Collisions
            """)
    void theAutomaticChoiceIsWhatTheGameUses(String file, String layers) {
        assertThat(TileMaps.read(TestData.reference("levels/" + file)).choice()).endsWith("(in " + layers + ")");
    }

    @Test
    void theCourseIsRunAlikeInAllTwelveForms() {
        List<double[]> first = run(TestData.reference("levels/tiled/course/course-csv.tmx"));
        for (String form : List.of("csv", "base64", "zlib", "gzip", "zstd", "infinite")) {
            for (String extension : List.of(".tmx", ".tmj")) {
                List<double[]> path = run(TestData.reference("levels/tiled/course/course-" + form + extension));
                assertThat(path).hasSize(480);
                for (int tick = 0; tick < path.size(); tick++) {
                    assertThat(path.get(tick)).containsExactly(first.get(tick), within(1e-6));
                }
            }
        }
    }

    /** Holds right from spawn to goal, and returns the places relative to the spawn. */
    private static List<double[]> run(Path file) {
        TileLevel level = TileMaps.read(file);
        Marker spawn = level.markedStart().orElseThrow();
        Marker goal = level.marker("goal").orElseThrow();
        World2 world = World2.of(level.map());
        Character2 hero = world.spawn(TilePresets.plain(), spawn.x(), spawn.y());
        List<double[]> path = new ArrayList<>();
        while (hero.x() < goal.x() - 1e-6) {
            world.step(new Input2().move(1, 0));
            double courseX = hero.x() - spawn.x() + 40;
            assertThat(hero.body().wall()).isZero();
            // The decks end at 688, and a fall of 32 px covers 32 px.
            assertThat(hero.isGrounded() || (courseX > 693.9 && courseX < 728))
                    .as("at %s", courseX)
                    .isTrue();
            path.add(new double[] {courseX, hero.y() - spawn.y()});
        }
        assertThat(hero.y()).isCloseTo(goal.y(), within(1e-6));
        assertThat(path.get((680 - 40) / 2)[1]).as("on the decks").isEqualTo(32);
        assertThat(path.get((960 - 40) / 2)[1]).as("on the polygon hill").isEqualTo(20);
        return path;
    }

    private static void assertSame(Map<String, String> row, Map<String, Object> facts, String... names) {
        for (String name : names) {
            assertThat(String.valueOf(facts.get(name)))
                    .as("%s of %s", name, row.get("file"))
                    .isEqualTo(row.get(name));
        }
    }

    private static List<Map<String, String>> facts(String folder) throws IOException {
        List<String> lines = Files.readAllLines(TestData.reference("levels/" + folder + "/FACTS.tsv"));
        String[] header = lines.get(0).split("\t", -1);
        return lines.stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(cells -> IntStream.range(0, header.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> header[i], i -> cells[i])))
                .toList();
    }
}
