package dev.footwork.quake.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.quake.Corpus;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single sweeps of the standing box, against the games' own collision code. */
class SweepsTest {
    @ParameterizedTest
    @CsvSource({
        "q2-yard,      QUAKE_2,    16, yard,                .tsv",
        "q2-yard,      QUAKE_2,    16, yard,                .map",
        "q3-yard,      QUAKE_3,    15, yard,                .tsv",
        "q3-yard,      QUAKE_3,    15, yard,                .map",
        "qw-yard,      QUAKEWORLD, 16, yard,                .bsp",
        "q3-oa_dm1,    QUAKE_3,    15, openarena:oa_dm1,    .bsp",
        "q3-aggressor, QUAKE_3,    15, openarena:aggressor, .bsp"
    })
    void everySweepMatches(String name, SweepStyle style, float halfWidth, String world, String extension) {
        Corpus corpus = Corpus.reference();
        Collision collision = corpus.level(world, extension).collision(style);
        List<String[]> rows = Corpus.rows(corpus.file("sweeps/" + name + ".tsv.gz"));
        var result = new Sweep();

        assertThat(rows).hasSize(2001);
        for (String[] row : rows.subList(1, rows.size())) {
            List<Float> cells = Arrays.stream(row).map(Float::valueOf).toList();
            collision.sweep(new Box(halfWidth, -24, 32), vec(cells, 0), vec(cells, 3), result);

            assertThat(cellsOf(result)).as("%s", cells).isEqualTo(cells.subList(6, 15));
        }
    }

    private static Vec vec(List<Float> cells, int first) {
        return new Vec().set(cells.get(first), cells.get(first + 1), cells.get(first + 2));
    }

    private static List<Float> cellsOf(Sweep sweep) {
        Vec end = sweep.end;
        Vec normal = sweep.normal;
        return List.of(
                        sweep.fraction,
                        end.x,
                        end.y,
                        end.z,
                        normal.x,
                        normal.y,
                        normal.z,
                        sweep.startSolid ? 1f : 0f,
                        sweep.allSolid ? 1f : 0f)
                .stream()
                .map(value -> value + 0f) // The files write -0 as 0.
                .toList();
    }
}
