package dev.footwork.tas.bot;

import dev.footwork.core.Snapshot;
import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Lets bots record a demo. Alone, a bot survives as a tool-assisted runner does: when it dies or is badly hurt, the
 * last seconds are taken back and played differently. Once its retakes are spent it dies, and is reborn.
 */
final class DemoGenerator {
    private static final int SECOND = 35;
    private static final int RETAKES = 40;
    private static final int BEARABLE_DAMAGE = 25;

    private final Demo empty;
    private final Game game;
    private final Random random;
    private final List<Bot> bots = new ArrayList<>();
    private final List<List<Command>> commands = new ArrayList<>();
    private final List<Snapshot> seconds = new ArrayList<>();
    private int retakesLeft;

    /** The players of {@code start} must fill the first slots. */
    private DemoGenerator(LoadedRun start, long seed) {
        empty = start.demo();
        game = Games.start(start);
        random = new Random(seed);
        for (int slot = 0; empty.hasPlayer(slot); slot++) {
            bots.add(new Bot(game, slot, random, empty.longtics()));
            commands.add(new ArrayList<>());
        }
        retakesLeft = bots.size() == 1 ? RETAKES : 0;
    }

    /** The same seed gives the same demo. */
    static Demo record(LoadedRun start, long seed, int tics) {
        return new DemoGenerator(start, seed).record(tics);
    }

    private Demo record(int tics) {
        while (game.tic() < tics) {
            var saved = new Snapshot();
            game.writeState(saved);
            seconds.add(saved);
            int health = game.player(0).health();
            playASecond();
            boolean died = !game.player(0).isAlive();
            boolean hurt = health - game.player(0).health() > BEARABLE_DAMAGE && retakesLeft > RETAKES / 2;
            if (health > 0 && retakesLeft > 0 && (died || hurt)) {
                retakesLeft--;
                takeBack(1 + random.nextInt(died ? 6 : 2));
            }
        }
        Demo demo = empty;
        for (int slot = 0; slot < bots.size(); slot++) {
            demo = demo.withCommands(0, slot, commands.get(slot));
        }
        return demo;
    }

    private void playASecond() {
        var input = new TicInput();
        for (int tic = 0; tic < SECOND; tic++) {
            for (int slot = 0; slot < bots.size(); slot++) {
                Command command = bots.get(slot).next();
                commands.get(slot).add(command);
                input.set(slot, command);
            }
            game.step(input);
        }
    }

    private void takeBack(int count) {
        int kept = Math.max(0, seconds.size() - count);
        game.readState(seconds.get(kept));
        seconds.subList(kept, seconds.size()).clear();
        commands.forEach(list -> list.subList(game.tic(), list.size()).clear());
        bots.forEach(Bot::rewound);
    }
}
