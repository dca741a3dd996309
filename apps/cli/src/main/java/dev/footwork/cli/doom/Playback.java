package dev.footwork.cli.doom;

import dev.footwork.doom.Phase;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.play.World;
import java.util.ArrayList;
import java.util.List;

/** A demo being played, which notes each level that it finishes. */
final class Playback {
    private final Demo demo;
    private final Game game;
    private final List<LevelResult> finished = new ArrayList<>();
    private KillCount kills;
    private int totalSeconds;

    Playback(LoadedRun run) {
        demo = run.demo();
        game = Games.start(run);
        kills = KillCount.watching(game);
    }

    Game game() {
        return game;
    }

    List<LevelResult> finished() {
        return finished;
    }

    /** Plays the next tic, and returns whether there was one. */
    boolean advance() {
        if (game.tic() == demo.tics()) {
            return false;
        }
        World world = game.world();
        boolean wasInLevel = game.phase() == Phase.LEVEL;
        game.step(demo);
        if (game.world() != world) {
            kills = KillCount.watching(game);
        } else if (wasInLevel) {
            kills.endTic();
            if (game.phase() != Phase.LEVEL) {
                totalSeconds += world.time() / Units.TICS_A_SECOND;
                finished.add(LevelResult.of(game, kills, totalSeconds));
            }
        }
        return true;
    }

    /** Plays on to {@code tic}, or to the end if that comes first. */
    Playback advanceTo(int tic) {
        boolean more = true;
        while (more && game.tic() < tic) {
            more = advance();
        }
        return this;
    }
}
