package dev.footwork.tas.goals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.tas.deep.Runs;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Vector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the start of a real map through one of its gaps, with the doors and corners on the way. No two are one opening. */
class FreedoomGapsTest {
    @ParameterizedTest
    @CsvSource({"E1M7, -80, -240, south", "MAP12, 168, 64, west"})
    void nearTheStart(String map, int x, int y, String direction) {
        assertGlides(map, x, y, direction);
    }

    @ParameterizedTest
    @CsvSource({
        "E1M4, -496, -208, west",
        "E1M4, -1136, 400, west",
        "E1M4, -1120, -64, north",
        "E1M4, -960, 16, north",
        "E1M4, -688, -320, north",
        "E1M6, -1648, -1408, south",
        "E1M6, -1536, -712, south",
        "E1M7, 80, -240, south",
        "E1M7, -1368, 1728, west",
        "E1M7, -1368, 1888, west",
        "E3M6, 160, 1024, east",
        "E3M6, 64, 1024, north",
        "E4M7, -1968, 1360, east",
        "MAP08, -160, 520, north",
        "MAP08, 160, 200, north",
        "MAP08, 720, -528, north",
        "MAP10, -3264, -432, north",
        "MAP11, 144, 689, south",
        "MAP12, 952, 0, east",
        "MAP12, -716, 8, west",
        "MAP12, 168, 128, west",
        "MAP12, 168, 192, west",
        "MAP12, -1072, 368, north",
        "MAP12, 2480, 168, north",
        "MAP16, 560, 464, north",
        "MAP17, 176, 1840, north",
        "MAP12, 168, 256, west"
    })
    void fartherAway(String map, int x, int y, String direction) {
        Runs.onlyWhenThorough();
        assertGlides(map, x, y, direction);
    }

    private static void assertGlides(String map, int x, int y, String direction) {
        String iwad = map.startsWith("MAP") ? "freedoom2.wad" : "freedoom1.wad";
        Start start = Runs.standing(iwad, map);
        Outcome outcome = Runs.reach(start, new NamedGoals(start, true).through(new Vector(x, y)));
        assertThat(Runs.tricksIn(outcome)).anyMatch(it -> it.startsWith("glide_") && it.endsWith(direction));
        assertThat(Vector.placeOf(outcome.end()).distanceTo(new Vector(x, y))).isLessThan(160);
        Runs.assertPlaysInDsda(outcome, iwad);
    }
}
