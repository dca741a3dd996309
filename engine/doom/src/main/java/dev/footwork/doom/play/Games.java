package dev.footwork.doom.play;

import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.load.Run;

/** The way from a loaded run to the inside of the game. It is here so that no public type has to name that inside. */
public final class Games {
    private Games() {}

    /** A new game at tic 0. */
    public static Game start(LoadedRun run) {
        return Game.start(Run.of(run).files(), Run.of(run).rules(), run.setup());
    }
}
