package dev.footwork.doom.play;

import dev.footwork.doom.TicInput;

/** How long the intermission's counting takes if nobody presses a button. It uses up commands, so it must be exact. */
final class Tally {
    private static final int PAUSE = 35;
    /** The frag table shows two digits, and never gets to a larger count. */
    private static final int MOST_FRAGS_SHOWN = 99;

    private final Game game;
    private final World world;

    Tally(Game game) {
        this.game = game;
        this.world = game.world();
    }

    int tics() {
        if (game.setup.deathmatch() != 0) {
            return fragTableTics();
        }
        int start = game.isNetGame() ? 0 : -1;
        int tics = PAUSE
                + count(start, bestPercentage(Player.KILLS, world.totalKills()), 2)
                + count(start, bestPercentage(Player.ITEMS, world.totalItems()), 2)
                + count(start, bestPercentage(Player.SECRETS, world.totalSecrets()), 2);
        if (game.isNetGame()) {
            return tics + coopFragTics();
        }
        int par = game.rules.parSeconds().getOrDefault(world.map().name(), 0);
        return tics + count(-1, Math.max(world.time() / 35, par), 3);
    }

    /** The tics that a number takes to count up, and the pause after it. */
    private static int count(int from, int to, int step) {
        return Math.max(1, (to - from + step - 1) / step) + PAUSE;
    }

    private int bestPercentage(int counter, int total) {
        int best = 0;
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (game.setup.hasPlayer(slot)) {
                best = Math.max(best, game.player(slot).get(counter) * 100 / Math.max(1, total));
            }
        }
        return best;
    }

    /** Once frags were shown, vanilla shows them after every later level too. */
    private int coopFragTics() {
        int total = game.get(Game.SHOWS_FRAGS);
        int best = 0;
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            int score = 0;
            for (int victim = 0; victim < TicInput.SLOTS; victim++) {
                score += (victim == slot ? -1 : 1) * game.player(slot).frags(victim);
            }
            total += score;
            best = Math.max(best, score);
        }
        game.set(Game.SHOWS_FRAGS, total != 0);
        return total == 0 ? 0 : count(0, best, 1);
    }

    private int fragTableTics() {
        int most = 0;
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            for (int victim = 0; victim < TicInput.SLOTS; victim++) {
                most = Math.max(most, game.player(slot).frags(victim));
            }
        }
        return most > MOST_FRAGS_SHOWN ? Integer.MAX_VALUE : PAUSE + count(-1, most, 1);
    }
}
