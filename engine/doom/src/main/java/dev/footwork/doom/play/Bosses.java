package dev.footwork.doom.play;

import dev.footwork.doom.TicInput;
import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;

/** What the death of the last boss of its kind does to the map. */
final class Bosses {
    private static final int TAG = 666;
    private static final int ARACHNOTRON_TAG = 667;

    private final World world;
    private final Game game;

    Bosses(World world) {
        this.world = world;
        this.game = world.game;
    }

    void keenDied(Thing keen) {
        keen.lower(Flags.SOLID);
        if (wasLast(keen)) {
            world.lines.start(Effect.DOOR_OPEN, TAG);
        }
    }

    /** Vanilla: A_BossDeath. */
    void bossDied(Thing boss) {
        if (!rulesThisMap(boss.type()) || !anyPlayerLives() || !wasLast(boss)) {
            return;
        }
        if (game.isCommercial() && boss.type() == Types.ARACHNOTRON) {
            world.lines.start(Effect.FLOOR_UP_TEXTURE, ARACHNOTRON_TAG);
        } else if (game.isCommercial() || game.episode() == 1 || (game.episode() == 4 && game.map() == 8)) {
            world.lines.start(Effect.FLOOR_TO_LOWEST, TAG);
        } else if (game.episode() == 4) {
            world.lines.start(Effect.FAST_DOOR_OPEN, TAG);
        } else {
            game.exitLevel(false);
        }
    }

    private boolean rulesThisMap(int type) {
        int map = game.map();
        if (game.isCommercial()) {
            return map == 7 && (type == Types.MANCUBUS || type == Types.ARACHNOTRON);
        }
        if (game.setup.complevel() == 2) {
            return map == 8 && (type != Types.BARON || game.episode() == 1);
        }
        return switch (game.episode()) {
            case 1 -> map == 8 && type == Types.BARON;
            case 2 -> map == 8 && type == Types.CYBERDEMON;
            case 3 -> map == 8 && type == Types.SPIDER_MASTERMIND;
            case 4 -> (map == 6 && type == Types.CYBERDEMON) || (map == 8 && type == Types.SPIDER_MASTERMIND);
            default -> map == 8;
        };
    }

    private boolean anyPlayerLives() {
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (game.setup.hasPlayer(slot) && game.player(slot).health() > 0) {
                return true;
            }
        }
        return false;
    }

    private boolean wasLast(Thing dead) {
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            if (thing != dead && thing.type() == dead.type() && thing.health() > 0) {
                return false;
            }
        }
        return true;
    }
}
