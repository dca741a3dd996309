package dev.footwork.editor.model;

import dev.footwork.core.Snapshot;
import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.text.Notation;
import dev.footwork.tas.search.Start;
import dev.footwork.testkit.TestData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** The runs that the tests open. */
public final class Runs {
    /** Does background work at once. */
    static final Worker.Threads AT_ONCE = new Worker.Threads(Runnable::run, Runnable::run);

    private static final Map<String, LoadedRun> LOADED = new HashMap<>();

    private Runs() {}

    public static Path iwad() {
        return TestData.freedoom("freedoom2.wad");
    }

    public static Path tricksWad() {
        return TestData.project("examples/tricks/tricks.wad");
    }

    public static Path trickFile(String name) {
        return TestData.project("examples/tricks/" + name + ".lmp");
    }

    static LoadedRun load(Path demo, Path... pwads) {
        var loader = new RunLoader(warning -> {}).iwad(iwad().toString());
        List.of(pwads).forEach(loader::file);
        return loader.load(demo.toString());
    }

    public static LoadedRun trick(String name) {
        return LOADED.computeIfAbsent(name, unused -> load(trickFile(name), tricksWad()));
    }

    static LoadedRun corpus(String name) {
        Path corpus = TestData.project("testing/fixtures/doom/corpus");
        Path wad = corpus.resolve("wads/" + name + ".wad");
        Path demo = corpus.resolve("demos/" + name + ".lmp");
        return LOADED.computeIfAbsent(name, unused -> Files.exists(wad) ? load(demo, wad) : load(demo));
    }

    /** A bot that wanders, fires, and presses use: so it goes on after a death or an exit. */
    static LoadedRun wander(LoadedRun on, int map, int tics) {
        var random = new Random(map);
        List<Command> commands = IntStream.range(0, tics)
                .mapToObj(tic -> Command.move(50, 0, random.nextInt(12) == 0 ? random.nextInt(128) - 64 : 0)
                        .withButtons(random.nextInt(20) == 0 ? random.nextInt(4) : 0))
                .toList();
        return on.withDemo(Demo.of(GameSetup.of(1, map), commands));
    }

    static long hash(Game game) {
        var state = new Snapshot();
        game.writeState(state);
        return state.hash();
    }

    /** The state after a straight run to a tic. */
    static long straight(LoadedRun run, int tic) {
        return hash(Start.after(run, tic, run.demo().viewSlot()).game());
    }

    static List<String> inputs(Demo demo, int slot) {
        return demo.commands(slot).stream()
                .map(it -> Notation.format(it, demo.longtics()))
                .toList();
    }
}
