package dev.footwork.tas.tricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.footwork.testkit.DsdaDoom;
import dev.footwork.testkit.DsdaDoom.Playback;
import dev.footwork.testkit.TestData;
import dev.footwork.testkit.Tsv;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TricksTest {
    private static final Path EXPECTED = TestData.project("testing/fixtures/doom/tricks");
    private static final Map<String, Tricks> FOUND = new HashMap<>();

    @Test
    void everyDemoHasExactlyTheListedTricks() {
        List<String> found = new ArrayList<>();
        for (Map<String, String> row : Tsv.read(EXPECTED.resolve("manifest.tsv"))) {
            for (Trick trick : tricksIn(row.get("demo")).found()) {
                found.add(String.join(
                        " ",
                        row.get("demo"),
                        trick.kind().id(),
                        trick.firstTic() + " " + trick.lastTic(),
                        trick.detail()));
            }
        }

        assertThat(found)
                .containsExactlyElementsOf(Tsv.read(EXPECTED.resolve("events.tsv")).stream()
                        .map(row -> String.join(" ", row.values()))
                        .toList());
    }

    /** The gap is 26 by 26, and the place where the box does not fit is 6 by 6. */
    @Test
    void aStepOverASlantedGapIsAWobbleGlide() {
        assertThat(tricksIn("wobble_glide").found())
                .extracting(Trick::kind, Trick::firstTic, Trick::detail)
                .containsExactly(tuple(Trick.Kind.GLIDE_WOBBLE, 26, "north-east"));
        assertThat(tricksIn("wobble_glide_miss").found()).isEmpty();

        DsdaDoom dsda = DsdaDoom.with(
                        TestData.freedoom("freedoom2.wad"), TestData.project("examples/tricks/wobble.wad"))
                .and("-complevel", "2");
        Playback passed = dsda.play(Examples.load("wobble_glide").demo().toBytes());
        assertThat(passed.at(25).x()).isLessThanOrEqualTo(240 << 16);
        assertThat(passed.at(26).x()).isGreaterThanOrEqualTo(246 << 16);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            glide_east_miss      | GLIDE_GUIDELESS | missed the gap by 1/65536 on tic 25
            glide_north_miss     | GLIDE_GUIDELESS | missed the gap by 1/65536 on tic 25
            glide_west_miss      | GLIDE_GUIDELESS | missed the gap by 1/65536 on tic 25
            glide_south_miss     | GLIDE_GUIDELESS | missed the gap by 1/65536 on tic 25
            glide_guided_miss    | GLIDE_GUIDED    | missed the gap by
            wallrun_north_miss   | WALLRUN         | short of splitting the move
            thingrun_south_miss  | THINGRUN        | short of splitting the move
            door_boost_miss      | DOOR_BOOST      | had no momentum when the way opened
            zero_south_on_miss   | ZERO_TRICK      | stopped 1/65536 from the south wall
            zero_west_off_miss   | ZERO_TRICK      | stopped 1/65536 from the west wall
            bump_wall_miss       | ITEM_BUMP       | missed the blue card (thing 1) by 368/65536 on tic 38
            line_skip_west_miss  | LINE_SKIP       | short of clearing line 2 on tic 32
            line_skip_north_miss | LINE_SKIP       | over line 2 on tic 33
            side_switch_miss     | SIDE_SWITCH     | behind the plane of line 11
            """)
    void aNarrowFailureIsOneAttempt(String demo, Trick.Kind kind, String why) {
        assertThat(tricksIn(demo).attempts()).singleElement().satisfies(attempt -> {
            assertThat(attempt.kind()).isEqualTo(kind);
            assertThat(attempt.why()).contains(why);
            assertThat(attempt.closestTic()).isBetween(attempt.firstTic(), attempt.lastTic());
        });
    }

    @Test
    void theWayToASuccessIsNoFailedAttempt() {
        assertThat(Tsv.read(EXPECTED.resolve("manifest.tsv")))
                .filteredOn(row -> row.get("expect").equals("yes"))
                .allSatisfy(
                        row -> assertThat(tricksIn(row.get("demo")).attempts()).isEmpty());
    }

    private static Tricks tricksIn(String demo) {
        return FOUND.computeIfAbsent(demo, name -> Tricks.in(Examples.load(name)));
    }
}
