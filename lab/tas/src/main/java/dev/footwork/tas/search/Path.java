package dev.footwork.tas.search;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;

/** The sequence that one thread is looking at. The whole game follows it only as far as it has been needed. */
final class Path {
    final Game game;
    /** The player before each tic, and after the last. */
    final Runner[] runners;

    private final Choices[] tics;
    private final int slot;
    private final TicInput[] inputs;
    private final long[] numbers;
    private int played;

    Path(Plan plan, Start start) {
        game = start.game();
        tics = plan.tics;
        slot = start.slot();
        runners = new Runner[plan.depth + 1];
        inputs = new TicInput[plan.depth];
        numbers = new long[plan.depth];
        runners[0] = new Runner().read(start.player());
        for (int tic = 0; tic < plan.depth; tic++) {
            runners[tic + 1] = new Runner();
            inputs[tic] = start.inputAt(tic);
        }
    }

    Thing body() {
        return game.player(slot).body();
    }

    /** How many tics of the sequence the whole game has played. */
    int played() {
        return played;
    }

    void choose(int tic, long number) {
        rewindTo(tic);
        numbers[tic] = number;
    }

    /** Plays the chosen commands in the whole game, up to and with {@code last}. */
    void play(int last) {
        while (played <= last) {
            Choices choices = tics[played];
            long row = numbers[played] / choices.turns.length;
            int turn = choices.turn((int) (numbers[played] - row * choices.turns.length), runners[played].angle);
            game.mark();
            game.step(inputs[played++].set(
                    slot, choices.forwardOf(row), choices.strafeOf(row), turn, choices.buttonsOf(row)));
        }
        runners[played].read(game.player(slot), runners[last]);
    }

    void rewindTo(int tic) {
        for (; played > tic; played--) {
            game.undo();
        }
    }
}
