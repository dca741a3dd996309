package dev.footwork.cli.run;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.cli.run.GameTrials.Figures;
import dev.footwork.motion.Presets;
import dev.footwork.quake.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected figures were measured in the games' own code. */
class GamesCommandTest {
    @ParameterizedTest
    @CsvSource({"NQ, 126, 63.7", "QW, 130, 64.0", "Q2, 156, 36.6", "Q3, 152, 42.7", "CPM, 96, 31.7"})
    void startingAndStopping(Rules rules, int startMsec, double stopDistance) {
        Figures figures = GameTrials.measure(rules, rules.usualMsec());

        assertThat(figures.startMsec()).isEqualTo(startMsec);
        assertThat(figures.stopDistance()).isCloseTo(stopDistance, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({
        "Q3, 3, 54.59, 810",
        "Q3, 7, 42.59, 630",
        "Q3, 8, 48.53, 720",
        "Q2, 4, 39.38, 632",
        "Q2, 33, 40.62, 660",
        "QW, 13, 43.81, 663",
        "NQ, 16, 43.41, 672"
    })
    void jumping(Rules rules, int msec, double height, int airMsec) {
        Figures figures = GameTrials.measure(rules, msec);

        assertThat(figures.jumpHeight()).isCloseTo(height, within(0.0051));
        assertThat(figures.airMsec()).isEqualTo(airMsec);
    }

    @Test
    void thePresetOfDoomRunsAndStopsAsTheGameDoes() {
        Figures game = DoomTrials.measure();
        Figures preset = PresetTrials.measure(Presets.doom(), DoomTrials.RATE);

        // A thrust of 50/32 a tic against a friction of 29/32 settles at 50/3 a tic; two seconds come within 0.2%.
        assertThat(game.topSpeed()).isCloseTo(35 * 50 / 3.0, within(1.0));
        assertThat(preset.topSpeed()).isCloseTo(game.topSpeed(), within(0.1));
        assertThat(preset.stopDistance()).isCloseTo(game.stopDistance(), within(0.1));
    }

    @Test
    void scriptsGetOneRowForEachGameAndFrameLength() {
        assertThat(footwork("games", "--msec", "8,16", "--tsv").out())
                .hasLineCount(11)
                .contains("q3\t8\t320.0\t152\t42.7\t48.53\t720\t");
        assertThat(footwork("games", "--msec", "0").status()).isEqualTo(2);
    }
}
