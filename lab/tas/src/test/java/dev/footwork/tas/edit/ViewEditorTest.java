package dev.footwork.tas.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.play.Thing;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewEditorTest {
    private static final int ANGLES = 256;
    /** On the map with a ledge, this many tics of running east from the start lead into the air. */
    private static final int RUN_UP = 43;

    private static final LoadedRun LEDGE = new RunLoader(warning -> {})
            .iwad(TestData.project("examples/tricks/tricks.wad").toString())
            .load(TestData.project("examples/tricks/air_input.lmp").toString());

    private static LoadedRun onLedge(List<Command> commands) {
        GameSetup setup = LEDGE.setup();
        return LEDGE.withDemo(Demo.of(setup, commands));
    }

    private static RunLoader arena(String name) {
        return new RunLoader(warning -> {})
                .iwad(TestData.freedoom("freedoom2.wad").toString())
                .file(TestData.project("testing/fixtures/doom/corpus/wads/" + name + ".wad"));
    }

    private static String demoOf(String name) {
        return TestData.project("testing/fixtures/doom/corpus/demos/" + name + ".lmp")
                .toString();
    }

    private static String odd(String name) {
        return TestData.project("testing/fixtures/doom/odd/" + name).toString();
    }

    private static TicRange whole(LoadedRun run) {
        return new TicRange(1, run.demo().tics());
    }

    /** For each tic: x, y, z, health, the random index and last the angle. */
    private static List<List<Integer>> play(LoadedRun run, Demo demo, int slot) {
        Game game = Games.start(run.withDemo(demo));
        var input = new TicInput();
        List<List<Integer>> tics = new ArrayList<>();
        while (game.tic() < demo.tics()) {
            demo.input(game.tic(), input);
            game.step(input);
            Thing body = game.player(slot).body();
            tics.add(List.of(body.x(), body.y(), body.z(), body.health(), game.randomIndex(), body.angle()));
        }
        return tics;
    }

    private static List<List<Integer>> movement(LoadedRun run, Demo demo, int slot) {
        return play(run, demo, slot).stream().map(tic -> tic.subList(0, 5)).toList();
    }

    @Test
    void everyAngleTransposesOrIsOneOfTheFour() {
        var random = new Random(1);
        Set<Integer> keptAngles = new TreeSet<>();
        for (int angle = 0; angle < ANGLES; angle++) {
            List<Command> commands = new ArrayList<>();
            for (int tic = 0; tic < 8; tic++) {
                commands.add(Command.move(random.nextInt(-50, 51), random.nextInt(-50, 51), tic == 0 ? angle : 0));
            }
            LoadedRun run = onLedge(commands);
            var editor = new ViewEditor(run, 0);
            List<List<Integer>> before = play(run, run.demo(), 0);
            for (int quarters = 1; quarters < 4; quarters++) {
                ViewEditor.Result result = editor.transpose(whole(run), quarters);
                List<List<Integer>> after = play(run, result.demo(), 0);
                for (int tic = 1; tic <= commands.size(); tic++) {
                    int at = tic;
                    boolean kept =
                            result.kept().stream().anyMatch(note -> note.tics().contains(at));
                    List<Integer> expected = new ArrayList<>(before.get(tic - 1));
                    expected.set(5, expected.get(5) + (kept ? 0 : quarters << 30));
                    assertThat(after.get(tic - 1))
                            .as("angle %d, tic %d", angle, tic)
                            .isEqualTo(expected);
                }
                for (ViewEditor.Kept kept : result.kept()) {
                    assertThat(kept.reason()).startsWith("at angle " + angle + " ");
                    keptAngles.add(angle);
                }
            }
        }
        assertThat(keptAngles).containsExactly(37, 101, 165, 229);
    }

    @Test
    void aTurnInTheAirIsSmoothedAtEveryAngle() {
        var random = new Random(2);
        for (int angle = 0; angle < ANGLES; angle++) {
            List<Command> commands = new ArrayList<>(Collections.nCopies(RUN_UP, Command.move(50, 0, 0)));
            for (int tic = 0; tic < 30; tic++) {
                commands.add(Command.move(random.nextInt(-50, 51), random.nextInt(-50, 51), tic == 2 ? angle : 0));
            }
            LoadedRun run = onLedge(commands);
            ViewEditor.Result result = new ViewEditor(run, 0).smooth(whole(run));

            assertThat(movement(run, result.demo(), 0)).isEqualTo(movement(run, run.demo(), 0));
            assertThat(result.after().mostDegrees())
                    .isLessThanOrEqualTo(result.before().mostDegrees() / 8 + 360.0 / ANGLES);
        }
    }

    @Test
    void turningLeastTradesQuarterTurnsForStrafing() {
        LoadedRun run = onLedge(List.of(Command.move(50, 0, 0), Command.move(50, 0, 66), Command.move(50, 0, -128)));
        ViewEditor.Result result = new ViewEditor(run, 0).turnLeast(whole(run));

        assertThat(result.demo().commands(0))
                .containsExactly(Command.move(50, 0, 0), Command.move(0, -50, 2), Command.move(0, 50, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "weapon-chainsaw, 0",
        "weapon-bfg, 0",
        "vile-raise, 0",
        "line-097, 0",
        "pause-arena, 0",
        "rebirth-arena, 0",
        "longtics-arena, 0",
        "levels-secret, 0",
        "dm2-arena, 1"
    })
    void aWholeGameIsLeftAsItWas(String name, int slot) {
        LoadedRun run = arena(name).load(demoOf(name));
        var editor = new ViewEditor(run, slot);
        ViewEditor.Result least = editor.turnLeast(whole(run));
        ViewEditor.Result right = editor.transpose(whole(run), 3);

        for (ViewEditor.Result result : List.of(least, right, editor.smooth(whole(run)))) {
            assertThat(movement(run, result.demo(), slot)).isEqualTo(movement(run, run.demo(), slot));
            assertThat(result.kept()).noneMatch(kept -> kept.reason().equals(Facing.Need.OTHER.reason));
        }
        assertThat(right.changedTics()).isPositive();
        assertThat(least.after().totalDegrees())
                .isLessThanOrEqualTo(least.before().totalDegrees());
    }

    @Test
    void aShotThatOnlyAPatchExplainsIsFoundByPlaying(@TempDir Path folder) throws IOException {
        Path freeShots =
                Files.writeString(folder.resolve("a.deh"), "Weapon 1\nAmmo type = 5\n\nFrame 14\nDuration = 0\n");
        LoadedRun run = new RunLoader(warning -> {})
                .iwad(odd("yard.wad"))
                .deh(freeShots)
                .load(odd("fight.lmp"));
        ViewEditor.Result result = new ViewEditor(run, 0).transpose(whole(run), 1);

        assertThat(movement(run, result.demo(), 0)).isEqualTo(movement(run, run.demo(), 0));
        assertThat(result.kept()).anyMatch(kept -> kept.reason().equals(Facing.Need.OTHER.reason));
    }
}
