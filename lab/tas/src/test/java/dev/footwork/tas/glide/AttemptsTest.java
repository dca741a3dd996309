package dev.footwork.tas.glide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.tas.scan.Direction;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The expected figures come from a reference simulation that shares no code with footwork. */
class AttemptsTest {
    private static final int COUNT = Boolean.getBoolean("footwork.all") ? 8000 : 500;

    private static final double MOST_ERRORS = 3;

    private static boolean driftsFaster(Direction direction) {
        return direction == Direction.NORTH || direction == Direction.WEST;
    }

    @ParameterizedTest
    @CsvSource({
        "SLOT,    0, 10, 2000,     , 12.7, 86.2,  7.0",
        "BARS,    0, 10, 2000,  7.7, 34.8, 87.1,  7.6",
        "PILLARS, 0, 10, 2000,  3.4,  2.5,  3.5,  4.0",
        "SLOT,    0,  4, 2000, 22.4, 53.4, 83.5, 23.1",
        "BARS,    0,  4, 2000, 22.8, 82.7, 82.6, 24.6",
        "SLOT,    1,  1,  500,    0, 97.6, 99.4,    0",
        "SLOT,    2,  2,  500,  100, 23.0, 47.2,  100",
        "SLOT,    5,  5, 2000, 52.8,  3.5, 25.8, 50.1",
        "SLOT,   25, 25, 2000,  1.9,  1.7,  4.9,  5.7",
        "SLOT,   50, 50, 2000,  1.2,  0.4,  2.6,  3.0"
    })
    void oddsAgreeWithinSamplingError(
            PracticeGap gap, int least, int most, int trials, Double east, double north, double west, double south) {
        var input = new Input(least, most);
        if (east != null) {
            assertOdds(gap, Direction.EAST, input, east, trials);
        }
        assertOdds(gap, Direction.NORTH, input, north, trials);
        assertOdds(gap, Direction.WEST, input, west, trials);
        assertOdds(gap, Direction.SOUTH, input, south, trials);
    }

    /**
     * The cell left out above. The reference has 5.0% in 2,000 attempts, which is 3.5 standard errors below the 7.0% of
     * 20,000 attempts in its own map. It is as far below its own 7.7% for bars, though going east the slot is at most
     * 0.7 points worse than bars from any of five distances to the wall. So this cell is held to that neighbour.
     */
    @Test
    void aSlotGoingEastWithAMouseIsLikeBars() {
        assertOdds(PracticeGap.SLOT, Direction.EAST, Input.MOUSE, 7.7, 2000);
    }

    private static void assertOdds(PracticeGap gap, Direction direction, Input input, double percent, int trials) {
        Odds odds = new Attempts(gap.going(direction), COUNT, 1).square(input);

        double pooled = (percent * trials + odds.percent() * COUNT) / (trials + COUNT);
        double error = Math.sqrt(pooled * (100 - pooled) * (1.0 / trials + 1.0 / COUNT));
        assertThat(odds.percent()).as("%s", direction).isCloseTo(percent, within(MOST_ERRORS * error));
    }

    @ParameterizedTest
    @EnumSource
    void driftIsExact(Direction direction) {
        var attempts = new Attempts(PracticeGap.SLOT.going(direction), 1, 1);

        assertThat(Advice.FORWARD_VALUES)
                .map(forward -> attempts.drift(Input.steady(forward)).orElseThrow())
                .isEqualTo(
                        driftsFaster(direction)
                                ? List.of(11, 22, 32, 32, 40, 48, 62, 75, 162, 324)
                                : List.of(0, 1, 11, 11, 11, 22, 33, 43, 139, 299));
        assertThat(attempts.drift(Input.MOUSE).orElseThrow()).isCloseTo(driftsFaster(direction) ? 30 : 19, within(2));
    }

    @ParameterizedTest
    @EnumSource
    void theSafeWayIsGf2EastAndSouthAndGf1NorthAndWest(Direction direction) {
        Advice.Safe safe =
                Advice.of(PracticeGap.SLOT.going(direction), 50, 1).safe().orElseThrow();

        assertThat(safe.input()).isEqualTo(Input.steady(driftsFaster(direction) ? 1 : 2));
        assertThat(safe.mostTics()).isEqualTo(driftsFaster(direction) ? 3277 / 11 : 3277);
    }

    @ParameterizedTest
    @EnumSource
    void aReturnTripAtARunAlmostNeverEnters(Direction direction) {
        assertThat(new Attempts(PracticeGap.SLOT.going(direction), 400, 1)
                        .returning(Input.RUN)
                        .percent())
                .isLessThanOrEqualTo(0.5);
    }

    @ParameterizedTest
    @EnumSource
    void onlyNorthAndWestWallsAreGoodGuides(Direction direction) {
        for (PracticeGap kind : List.of(PracticeGap.GUIDE_LEFT, PracticeGap.GUIDE_RIGHT)) {
            Gap gap = kind.going(direction);
            Direction guide = gap.guide().orElseThrow();

            assertThat(new Attempts(gap, COUNT, 1).guided(guide).percent())
                    .isBetween(driftsFaster(guide) ? 20.0 : 0.0, driftsFaster(guide) ? 55.0 : 2.0);
        }
    }

    @Test
    void aGuideOnTheRightLeavesNoRoomForASquareAttempt() {
        Advice advice = Advice.of(PracticeGap.GUIDE_RIGHT.going(Direction.WEST), 20, 1);

        assertThat(advice.odds().values()).allMatch(odds -> odds.attempts() == 0);
        assertThat(advice.drift()).isEmpty();
        assertThat(advice.guided()).isPresent();
    }
}
