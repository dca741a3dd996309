package dev.footwork.tas.deep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.footwork.doom.Phase;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.search.Limits;
import dev.footwork.tas.goals.NamedGoal;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Ranges;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.tricks.Tricks;
import dev.footwork.testkit.DsdaDoom;
import dev.footwork.testkit.TestData;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Starts, searches and checks that the tests of deep search share. */
public final class Runs {
    public static final boolean THOROUGH = Boolean.getBoolean("footwork.all");
    public static final Path TRICKS = TestData.project("examples/tricks/tricks.wad");

    private Runs() {}

    public static void onlyWhenThorough() {
        assumeTrue(THOROUGH, "takes long; ./verify --all runs it");
    }

    public static RunLoader loader(String iwad, Path... pwads) {
        var loader = new RunLoader(warning -> {}).iwad(TestData.freedoom(iwad).toString());
        Arrays.stream(pwads).forEach(loader::file);
        return loader;
    }

    /** Standing at the start of a map, with no monsters. */
    public static Start standing(String iwad, String map, Path... pwads) {
        return Start.after(loader(iwad, pwads).map(map).noMonsters().loadStart(), 0, 0);
    }

    public static Problem problem(Start start, String ranges, Goal goal) {
        return new Problem(start, new Ranges(start.run().demo(), start.tic(), 0, false).parse("ranges", ranges), goal);
    }

    /** The first solution with a goal's own ranges and depth, replayed from the demo's start. */
    public static Outcome reach(Start start, NamedGoal named) {
        String buttons = named.buttons().isEmpty() ? "" : "/" + named.buttons();
        Problem problem = problem(
                start, "-50:50/-50:50/-128:127" + buttons + "*" + named.tics().getAsInt(), named.goal());
        Answer answer =
                Deep.sketch(new Quest(problem, named.timing(), named.plans().get()), 1, new Limits(1, 5_000_000));
        assertThat(answer.found()).as(named.goal().text()).isTrue();
        return Outcome.confirm(problem, answer);
    }

    /** What the detectors, which share no code with the goals, see in a run: each as its kind and detail. */
    public static List<String> tricksIn(Outcome outcome) {
        return Tricks.in(outcome.start().run().withDemo(outcome.demo())).found().stream()
                .map(trick -> trick.kind().id() + " " + trick.detail())
                .toList();
    }

    /** dsda-doom has the player in the same place after every tic. */
    public static DsdaDoom.Playback assertPlaysInDsda(LoadedRun run, String iwad, Path... pwads) {
        DsdaDoom.Playback played =
                DsdaDoom.with(TestData.freedoom(iwad), pwads).play(run.demo().toBytes());
        Start start = Start.after(run, 0, 0);
        Game game = start.game();
        while (game.tic() < run.demo().tics()) {
            game.step(start.inputAt(game.tic()));
            if (game.phase() != Phase.LEVEL) {
                break; // dsda-doom leaves out the tic of the exit.
            }
            DsdaDoom.Position theirs = played.at(game.tic());
            Thing body = start.player().body();
            assertThat(List.of(body.x(), body.y(), body.z(), body.angle()))
                    .as("tic %d", game.tic())
                    .isEqualTo(List.of(theirs.x(), theirs.y(), theirs.z(), theirs.angle()));
        }
        return played;
    }

    public static void assertPlaysInDsda(Outcome outcome, String iwad, Path... pwads) {
        assertPlaysInDsda(outcome.start().run().withDemo(outcome.demo()), iwad, pwads);
    }
}
