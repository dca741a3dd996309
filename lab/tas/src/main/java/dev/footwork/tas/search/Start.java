package dev.footwork.tas.search;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.play.Player;
import java.util.List;

/**
 * Where a search begins: a demo played up to some tic, and the player whose next commands are open.
 *
 * @param game stands at {@code tic}. A search steps it and undoes that again, so nobody else may use it meanwhile
 */
public record Start(LoadedRun run, int tic, int slot, Game game) {
    /** Plays the first {@code tic} commands of a run. */
    public static Start after(LoadedRun run, int tic, int slot) {
        if (tic < 0 || tic > run.demo().tics() || !run.demo().hasPlayer(slot)) {
            throw new IllegalArgumentException("the demo has no tic " + tic + ", or no player in slot " + slot);
        }
        Game game = Games.start(run);
        while (game.tic() < tic) {
            game.step(run.demo());
        }
        return new Start(run, tic, slot, game);
    }

    public Player player() {
        return game.player(slot);
    }

    /** The same start with a game of its own, for another thread. */
    public Start copy() {
        return new Start(run, tic, slot, game.copy());
    }

    /** What all players do in the demo, {@code offset} tics on. Past its end they wait. */
    public TicInput inputAt(int offset) {
        var input = new TicInput();
        if (tic + offset < run.demo().tics()) {
            run.demo().input(tic + offset, input);
        }
        return input;
    }

    /** The demo with these commands in the place of the player's next ones. */
    public Demo demoWith(List<Command> commands) {
        return run.demo().withCommands(tic, slot, commands);
    }
}
