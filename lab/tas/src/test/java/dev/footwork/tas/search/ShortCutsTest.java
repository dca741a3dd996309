package dev.footwork.tas.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.core.Snapshot;
import dev.footwork.doom.Command;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.play.Game;
import dev.footwork.search.Limits;
import dev.footwork.tas.search.Exhaustive.Option;
import dev.footwork.testkit.TestData;
import dev.footwork.testkit.Tsv;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The default search equals the one that plays every sequence in the whole game. */
class ShortCutsTest {
    private static final boolean ALL = Boolean.getBoolean("footwork.all");

    private int searches;
    private int shortened;

    @ParameterizedTest
    @ValueSource(strings = {"freedoom1.wad", "freedoom2.wad"})
    void atRandomPlacesAmongMonsters(String iwad) {
        LoadedRun files = new RunLoader(warning -> {})
                .iwad(TestData.freedoom(iwad).toString())
                .loadStart();
        for (int seed = 0; seed < (ALL ? 1000 : 40); seed++) {
            var random = new Random(31L * seed + iwad.hashCode());
            Game game = Scenes.somewhereIn(files, random);
            for (int visit = 0; visit < 12 && game.player(0).isAlive(); visit++) {
                Command usual = Scenes.roam(game, random, random.nextInt(14));
                compare(RandomProblems.near(new Start(files, game.tic(), 0, game), usual, random), "seed " + seed);
            }
        }
        assertThat(shortened).as("searches that left sequences out").isGreaterThan(searches / 10);
    }

    /** These were made to show one mechanic each: every lift, crusher, teleporter, monster and missile. */
    @Test
    void alongTheRecordedDemos() {
        Path folder = ALL ? TestData.reference("doom") : TestData.project("testing/fixtures/doom/corpus");
        for (Map<String, String> row : Tsv.read(folder.resolve("manifest.tsv"))) {
            LoadedRun run = Scenes.recorded(folder, row);
            var random = new Random(row.get("name").hashCode());
            int slot = run.demo().viewSlot();
            Start start = Start.after(run, 0, slot);
            while (start.game().tic() < Math.min(run.demo().tics(), ALL ? 1500 : 500)) {
                int tic = start.game().tic();
                if (random.nextInt(ALL ? 8 : 16) == 0) {
                    var here = new Start(run, tic, slot, start.game());
                    compare(RandomProblems.near(here, run.demo().command(tic, slot), random), row.get("name"));
                }
                start.game().step(start.inputAt(tic));
            }
        }
        assertThat(shortened).as("searches that left sequences out").isGreaterThan(searches / 10);
    }

    private void compare(Problem problem, String scene) {
        String where =
                scene + ", tic " + problem.start().tic() + ", " + problem.goal().text();
        long before = hashOf(problem.start().game());
        Answer plain = search(problem, Set.of(Option.COUNT, Option.WHOLE_WORLD));
        Answer counted = search(problem, Set.of(Option.COUNT));
        Answer first = search(problem, Set.of());
        assertThat(counted.solutions()).as(where).isEqualTo(plain.solutions());
        assertThat(counted.commands()).as(where).isEqualTo(plain.commands());
        assertThat(first.commands()).as(where).isEqualTo(plain.commands());
        assertThat(first.found()).as(where).isEqualTo(plain.found());
        assertThat(hashOf(problem.start().game())).as(where).isEqualTo(before);
        searches++;
        shortened += counted.tics() < plain.tics() ? 1 : 0;
    }

    private static Answer search(Problem problem, Set<Option> options) {
        return Exhaustive.search(problem, options, new Limits(1, Limits.UNLIMITED));
    }

    private static long hashOf(Game game) {
        var state = new Snapshot();
        game.writeState(state);
        return state.hash();
    }
}
