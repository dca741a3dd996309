package dev.footwork.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.text.StartLine;
import dev.footwork.tas.search.Start;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimelineTest {
    private static final int LONG = 100_000;

    @ParameterizedTest
    @ValueSource(strings = {"group-revenant", "levels-secret", "coop-levels-press", "longtics-arena"})
    void afterAnyEditsAndJumpsTheStateIsThatOfAStraightRun(String name) {
        var session = new Session(Runs.corpus(name));
        var edits = new Edits(session);
        var random = new Random(1);
        for (int round = 0; round < 25; round++) {
            int tic = 1 + random.nextInt(session.demo().tics() - 3);
            session.select(new Selection(tic, tic + random.nextInt(3)));
            switch (round == 0 ? 0 : random.nextInt(5)) {
                case 0 -> edits.nudgeTurn(9);
                case 1 -> edits.delete();
                case 2 -> edits.repeat(2);
                case 3 -> session.nextPlayer();
                default -> {
                    session.undo();
                    session.redo();
                }
            }
            session.select(Selection.of(random.nextInt(session.demo().tics() + 1)));

            Game straight = Start.after(session.run(), session.cursor(), 0).game();
            assertThat(Runs.hash(session.game())).isEqualTo(Runs.hash(straight));
            assertThat(session.timeline().trail().x(session.cursor(), session.slot()))
                    .isEqualTo(straight.player(session.slot()).body().x());
        }
    }

    @Test
    void inALongDemoNoJumpReplaysAsManyAs200Tics() {
        LoadedRun run = Runs.wander(Runs.trick("glide_east"), 1, LONG);
        var timeline = new Timeline(run);
        timeline.scoutTo(LONG);

        for (int tic : IntStream.concat(new Random(2).ints(500, 0, LONG), IntStream.of(0, 199, LONG - 1))
                .toArray()) {
            long before = timeline.played();
            assertThat(timeline.at(tic).tic()).isEqualTo(tic);
            assertThat(timeline.played() - before).isLessThan(200);
        }
        assertThat(Runs.hash(timeline.at(LONG - 1))).isEqualTo(Runs.straight(run, LONG - 1));
    }

    @Test
    void anEditShowsTheLaterPathWithoutAReplayFromTheStart() {
        var session = new Session(Runs.wander(Runs.trick("glide_east"), 1, LONG));
        session.select(Selection.of(90_100));
        assertThat(session.game().tic())
                .as("the window does not wait for a first play")
                .isLessThan(5000);
        while (session.timeline().trail().last() < 90_400) {
            session.scout();
        }
        Trail trail = session.timeline().trail();
        int angle = trail.angle(90_400, 0);
        long before = session.timeline().played();

        new Edits(session).nudgeTurn(1);

        assertThat(trail.last()).isEqualTo(90_100 + Session.LOOK_AHEAD);
        assertThat(trail.angle(90_400, 0)).isEqualTo(angle + (1 << 24));
        assertThat(session.timeline().played() - before).isLessThan(200 + Session.LOOK_AHEAD);
    }

    @Test
    void shortOfMemoryJumpsAreLongerAndStillExact() {
        LoadedRun run = Runs.wander(Runs.trick("glide_east"), 1, 5000);
        var timeline = new Timeline(run, 4000);
        timeline.scoutTo(5000);
        long before = timeline.played();

        assertThat(Runs.hash(timeline.at(3199))).isEqualTo(Runs.straight(run, 3199));
        assertThat(timeline.played() - before).isGreaterThan(200);
    }

    @Test
    void aTicThatCannotBePlayedIsNamedAndCanBeEditedAway(@TempDir Path folder) throws IOException {
        // The pistol's attack leads to a frame that lasts no time and follows itself.
        Path patch = Files.writeString(folder.resolve("loop.deh"), "Frame 13\nDuration = 0\nNext frame = 13\n");
        LoadedRun run = new RunLoader(warning -> {})
                .iwad(Runs.iwad().toString())
                .file(Runs.tricksWad())
                .deh(patch)
                .load(Runs.trickFile("glide_east").toString());
        var session = new Session(run);
        var edits = new Edits(session);
        session.select(Selection.of(20));

        edits.toggleButton(Command.FIRE);

        assertThat(session.timeline().fault().orElseThrow()).contains("at tic 19", "circle");
        assertThat(session.game().tic()).isEqualTo(19);

        edits.toggleButton(Command.FIRE);

        assertThat(session.timeline().fault()).isEmpty();
        assertThat(Runs.hash(session.timeline().at(32))).isEqualTo(Runs.straight(run, 32));
    }

    /** Also prints the figures of docs/benchmarks.md. */
    @ParameterizedTest
    @ValueSource(ints = {1, 15})
    @EnabledIfSystemProperty(named = "footwork.all", matches = "true")
    void theLongestJumpsInRealMapsAreExact(int map) {
        LoadedRun run = Runs.wander(Runs.corpus("play-map01"), map, LONG);
        var timeline = new Timeline(run);
        timeline.scoutTo(LONG);
        var clock = ManagementFactory.getThreadMXBean();
        Game straight = Games.start(run);
        var input = new TicInput();
        long playing = 0;
        long jumping = 0;
        int jumps = 0;
        for (int tic = Keyframes.CLOSEST - 1; tic < LONG; tic += Keyframes.CLOSEST, jumps++) {
            timeline.at(0);
            long start = clock.getCurrentThreadCpuTime();
            while (straight.tic() < tic) {
                run.demo().input(straight.tic(), input);
                straight.step(input);
            }
            long played = clock.getCurrentThreadCpuTime();
            Game jumped = timeline.at(tic);
            jumping += clock.getCurrentThreadCpuTime() - played;
            playing += played - start;
            assertThat(Runs.hash(jumped)).isEqualTo(Runs.hash(straight));
        }
        System.out.printf(
                Locale.ROOT,
                "MAP%02d: the longest jumps take %.2f ms, the time of %.0f tics%n",
                map,
                jumping / 1e6 / jumps,
                (double) jumping / jumps / playing * straight.tic());
    }

    @Test
    void aTrailKeepsFewStatesAfterAChangeOfHeader() {
        LoadedRun run = Runs.wander(Runs.trick("glide_east"), 1, 1000);
        Timeline trail = Timeline.trailOf(run).with(StartLine.apply("skill=1", run.demo()));
        trail.scoutTo(1000);
        long before = trail.played();

        trail.at(700);

        assertThat(trail.played() - before).isEqualTo(700);
    }
}
