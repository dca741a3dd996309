package dev.footwork.tas.luck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.footwork.doom.play.Game;
import dev.footwork.search.Limits;
import dev.footwork.tas.deep.Runs;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.GoalText;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.search.Start;
import dev.footwork.testkit.TestData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManipulationTest {
    private static final String IWAD = "freedoom2.wad";

    @ParameterizedTest
    @CsvSource({"vile-raise, 100, 8", "group-revenant, 275, 23", "play-map01, 235, 20"})
    void killsWithFewerShotsThanTheDemoNeeded(String demo, int tic, int thing) {
        assumeTrue(Runs.THOROUGH || demo.equals("vile-raise"), "takes long; ./verify --all runs it");
        Start start = startOf(demo, tic);
        Problem problem = problemOf(start, Wishes.kill(start, thing));
        long budget = Runs.THOROUGH ? Limits.UNLIMITED : 450_000;

        Manipulation found = Manipulation.search(problem, 1, new Limits(1, budget));

        Outcome outcome = Outcome.confirm(problem, found.answer());
        int shots = outcome.game().player(0).shots() - start.player().shots();
        System.out.println(demo + ": " + shotsNeeded(start, thing) + " to " + shots + " shots by " + found.changes());
        assertThat(found.answer().found()).isTrue();
        assertThat(found.before()).hasValue(shotsNeeded(start, thing));
        assertThat(shots).isLessThan(shotsNeeded(start, thing));
        assertThat(outcome.demo().tics()).isEqualTo(start.run().demo().tics());
        Runs.assertPlaysInDsda(
                start.run().withDemo(outcome.demo().slice(0, outcome.game().tic() + 35)), IWAD, wadsOf(demo));
    }

    @Test
    void picksWhatTheFinalBossSpawns() {
        Runs.onlyWhenThorough();
        Start start = startOf("icon-short", 300);
        Problem problem = problemOf(start, Wishes.spawn(start, 3005));
        assertThat(problem.goal()
                        .miss(
                                new Runner(),
                                Start.after(start.run(), start.tic() + problem.depth(), 0)
                                        .game()))
                .isPositive();

        Manipulation found = Manipulation.search(problem, 1, new Limits(1, Limits.UNLIMITED));

        assertThat(found.answer().found()).isTrue();
        assertThat(found.changes()).hasSize(1);
        Outcome.confirm(problem, found.answer());
    }

    @Test
    void softensAHitByOneSmallChangeOnAnyNumberOfThreads() {
        Path demo = TestData.project("examples/tricks/damage_boost.lmp");
        Start start = Start.after(Runs.loader(IWAD, Runs.TRICKS).load(demo.toString()), 40, 0);
        Problem problem =
                Runs.problem(start, "keep*55", new GoalText(start, false).addTo(Goal.ANYTHING, "goal", "health>85"));

        Manipulation alone = Manipulation.search(problem, 1, new Limits(1, Limits.UNLIMITED));

        assertThat(alone.changes()).hasSize(1);
        assertThat(Outcome.confirm(problem, alone.answer()).game().player(0).health())
                .isGreaterThan(85);
        assertThat(Manipulation.search(problem, 1, new Limits(3, Limits.UNLIMITED)))
                .isEqualTo(alone);
    }

    /** By playing the demo as it is until the thing dies. */
    private static int shotsNeeded(Start start, int thing) {
        Game game = start.game().copy();
        for (int tic = 0; game.world().things.fromSpot(thing).health() > 0; tic++) {
            game.step(start.inputAt(tic));
        }
        return game.player(0).shots() - start.player().shots();
    }

    private static Problem problemOf(Start start, Wishes.Wish wish) {
        return Runs.problem(start, "keep*" + wish.tics(), wish.goal());
    }

    private static Start startOf(String demo, int tic) {
        Path file = TestData.project("testing/fixtures/doom/corpus/demos/" + demo + ".lmp");
        return Start.after(Runs.loader(IWAD, wadsOf(demo)).load(file.toString()), tic, 0);
    }

    private static Path[] wadsOf(String demo) {
        return Stream.of(TestData.project("testing/fixtures/doom/corpus/wads/" + demo + ".wad"))
                .filter(Files::exists)
                .toArray(Path[]::new);
    }
}
