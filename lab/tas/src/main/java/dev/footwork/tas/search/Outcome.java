package dev.footwork.tas.search;

import dev.footwork.doom.Command;
import dev.footwork.doom.Phase;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import java.util.List;
import java.util.OptionalInt;

/**
 * What some commands really do: the demo that holds them, replayed from its first tic in a fresh, whole game.
 *
 * @param end the player after the last searched tic
 * @param game the game at that tic
 */
public record Outcome(Start start, Demo demo, Runner end, Game game) {
    /**
     * Replays an answer.
     *
     * @throws IllegalStateException if the replay disagrees with the search, which would be a fault of footwork's
     */
    public static Outcome confirm(Problem problem, Answer answer) {
        Outcome outcome = of(problem.start(), answer.commands());
        if (answer.found() != (problem.goal().miss(outcome.end, outcome.game) == 0)) {
            throw new IllegalStateException("the whole game does not confirm " + answer);
        }
        return outcome;
    }

    public static Outcome of(Start start, List<Command> commands) {
        Demo demo = start.demoWith(commands);
        Game game = Start.after(start.run().withDemo(demo), start.tic(), start.slot())
                .game();
        var runner = new Runner().read(game.player(start.slot()));
        for (int i = 0; i < commands.size(); i++) {
            game.step(demo);
            runner.read(game.player(start.slot()), runner);
        }
        return new Outcome(start, demo, runner, game);
    }

    /** The tics of the demo after the searched ones. */
    public int laterTics() {
        return demo.tics() - game.tic();
    }

    /** The first later tic after which the player's place, facing, health or level is not as in the old demo. */
    public OptionalInt firstChangedTic() {
        Demo before = start.run().demo();
        if (laterTics() == 0) {
            return OptionalInt.empty();
        }
        Game old = start.game().copy();
        Game now = game.copy();
        while (old.tic() < now.tic()) {
            old.step(before);
        }
        while (now.tic() < demo.tics()) {
            old.step(before);
            now.step(demo);
            if (differ(old, now, start.slot())) {
                return OptionalInt.of(now.tic());
            }
        }
        return OptionalInt.empty();
    }

    /** Whether two games differ in their level, or within a level in a player's place, facing or health. */
    public static boolean differ(Game one, Game other, int slot) {
        return one.map() != other.map()
                || one.phase() != other.phase()
                || (one.phase() == Phase.LEVEL && differ(one.player(slot), other.player(slot)));
    }

    private static boolean differ(Player one, Player other) {
        Thing a = one.body();
        Thing b = other.body();
        return a.x() != b.x()
                || a.y() != b.y()
                || a.z() != b.z()
                || a.angle() != b.angle()
                || one.health() != other.health();
    }
}
