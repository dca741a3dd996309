package dev.footwork.reach.tune;

import static dev.footwork.reach.tune.Measure.JUMP_DISTANCE;
import static dev.footwork.reach.tune.Measure.JUMP_HEIGHT;
import static dev.footwork.reach.tune.Measure.SPEED;
import static dev.footwork.reach.tune.Measure.STOPPING_DISTANCE;
import static dev.footwork.reach.tune.Measure.TIME_TO_PEAK;
import static dev.footwork.reach.tune.Measure.TIME_TO_SPEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.core.Settings;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.TileSettings;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TunerTest {
    @Test
    void measuresWhatTheFormulasSay() {
        MotionSettings settings = Presets.modern().run(8, 0.5).jump(1.5, 0.4);
        Map<Measure, Double> measured = Tuner.of(settings, 60).measure(settings);

        Map.of(SPEED, 8.0, TIME_TO_SPEED, 0.5, JUMP_HEIGHT, 1.5, TIME_TO_PEAK, 0.4, JUMP_DISTANCE, 8 * 2 * 0.4)
                .forEach((measure, value) ->
                        assertThat(measured.get(measure)).as("%s", measure).isCloseTo(value, withinPercentage(0.1)));
    }

    @Test
    void theSettingsForAJumpAreThoseOfAParabola() {
        MotionSettings tuned = Tuner.of(Presets.modern(), 60)
                .tune(Map.of(Measure.JUMP_HEIGHT, 1.5, Measure.JUMP_DISTANCE, 5.0, Measure.TIME_TO_SPEED, 0.2));

        double secondsToPeak = 5.0 / 6 / 2;
        assertThat(tuned.get(MotionSettings.GRAVITY))
                .isCloseTo(2 * 1.5 / (secondsToPeak * secondsToPeak), withinPercentage(0.1));
        assertThat(tuned.get(MotionSettings.GROUND.acceleration())).isCloseTo(6 / 0.2, withinPercentage(0.1));
        assertThat(tuned.differencesFrom(Presets.modern())).hasSize(3);
    }

    @Test
    void tunesThe2dControllerInTiles() {
        TileSettings hero =
                Tuner.of(TilePresets.modern(), 60).tune(Map.of(Measure.JUMP_HEIGHT, 4.0, Measure.SPEED, 9.0));

        assertThat(hero.get(TileSettings.JUMP_HEIGHT)).isCloseTo(4, withinPercentage(0.1));
        assertThat(hero.get(TileSettings.GROUND_MAX_SPEED)).isCloseTo(9, withinPercentage(0.1));
    }

    @Test
    void meetsFiguresFromPresetsThatStartAndStopAtOnce() {
        var wanted =
                Map.of(SPEED, 9.0, TIME_TO_SPEED, 0.3, STOPPING_DISTANCE, 1.1, JUMP_HEIGHT, 2.0, JUMP_DISTANCE, 7.0);
        assertMeets(Tuner.of(Presets.plain(), 60), wanted);
        assertMeets(Tuner.of(TilePresets.plain(), 60), wanted);
    }

    @Test
    void comesWithinATickWhereAFigureMovesInSteps() {
        // This preset halves gravity near the peak, for a whole number of ticks.
        Tuner<TileSettings> tuner = Tuner.of(TilePresets.modern(), 50);
        TileSettings tuned = tuner.tune(Map.of(SPEED, 9.0, JUMP_HEIGHT, 2.0, JUMP_DISTANCE, 7.0));

        assertThat(tuner.measure(tuned).get(JUMP_DISTANCE)).isCloseTo(7, within(9.0 / 50 / 2));
    }

    @Test
    void meetsFiguresUnderQuakeAndDoomPhysics() {
        assertMeets(
                Tuner.of(Presets.quake3(), 125), Map.of(SPEED, 400.0, STOPPING_DISTANCE, 90.0, JUMP_DISTANCE, 250.0));
        assertMeets(Tuner.of(Presets.doom(), 35), Map.of(SPEED, 400.0, STOPPING_DISTANCE, 60.0, JUMP_HEIGHT, 48.0));
    }

    @Test
    void figuresThatContradictEachOtherLeaveAnError() {
        Tuner<TileSettings> tuner = Tuner.of(TilePresets.plain(), 60);
        TileSettings tuned = tuner.tune(Map.of(SPEED, 5.0, TIME_TO_PEAK, 0.5, JUMP_DISTANCE, 10.0));

        assertThat(tuner.measure(tuned).get(JUMP_DISTANCE)).isBetween(5.5, 9.5);
        assertThatIllegalArgumentException().isThrownBy(() -> tuner.tune(Map.of(SPEED, Double.NaN)));
    }

    private static <S extends Settings<S>> void assertMeets(Tuner<S> tuner, Map<Measure, Double> wanted) {
        Map<Measure, Double> measured = tuner.measure(tuner.tune(wanted));
        wanted.forEach((measure, value) -> assertThat(measured.get(measure))
                .as("%s of %s", measure, tuner.start())
                .isCloseTo(value, withinPercentage(0.2)));
    }
}
