package dev.footwork.doom.play;

import dev.footwork.doom.dehacked.Dehacked;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.rules.Rules;

/** The way from a loaded run to the inside of the game. It is here so that no public type has to name that inside. */
public final class Games {
    private Games() {}

    /** A new game at tic 0. */
    public static Game start(LoadedRun run) {
        return Game.start(run.files(), rulesOf(run), run.setup());
    }

    /** The tables with every patch applied. Loading the run has already given their warnings. */
    public static Rules rulesOf(LoadedRun run) {
        return Dehacked.apply(Dehacked.patchesOf(run.files()), warning -> {});
    }
}
