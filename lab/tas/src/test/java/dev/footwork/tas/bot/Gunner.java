package dev.footwork.tas.bot;

import dev.footwork.doom.Command;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Ammo;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.rules.Weapon;
import dev.footwork.doom.space.Fixed;
import java.util.Random;

/** Picks a bot's enemy and its weapon. */
final class Gunner {
    private static final int RANGE = 800 * Fixed.UNIT;
    private static final int BLAST_RANGE = 200 * Fixed.UNIT;
    private static final int[] BEST_FIRST = {
        Weapon.BFG,
        Weapon.PLASMA_RIFLE,
        Weapon.LAUNCHER,
        Weapon.SUPER_SHOTGUN,
        Weapon.CHAINGUN,
        Weapon.SHOTGUN,
        Weapon.PISTOL
    };

    private final Game game;
    private final Player player;
    private final Random random;

    Gunner(Game game, Player player, Random random) {
        this.game = game;
        this.player = player;
        this.random = random;
    }

    /** The nearest enemy in sight, or null. */
    Thing enemy() {
        World world = game.world();
        Thing nearest = null;
        int least = isMelee() ? BLAST_RANGE : RANGE;
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            if (isEnemy(thing) && distanceTo(thing) < least && world.sees(player.body(), thing)) {
                nearest = thing;
                least = distanceTo(thing);
            }
        }
        return nearest;
    }

    boolean isMelee() {
        return player.weapon() == Weapon.FIST || player.weapon() == Weapon.CHAINSAW;
    }

    int distanceTo(Thing thing) {
        return Fixed.roughLength(
                thing.x() - player.body().x(), thing.y() - player.body().y());
    }

    /** Fire, and now and then a change of weapon: mostly to the best, sometimes to any. */
    int buttons(Thing enemy) {
        boolean tooNear = enemy != null && player.weapon() == Weapon.LAUNCHER && distanceTo(enemy) < BLAST_RANGE;
        int fire = enemy != null && !tooNear ? Command.FIRE : 0;
        if (random.nextInt(400) == 0) {
            return fire | changeTo(random.nextInt(8));
        }
        if (tooNear || random.nextInt(80) == 0) {
            for (int weapon : BEST_FIRST) {
                if (isLoaded(weapon) && !(tooNear && weapon == Weapon.LAUNCHER)) {
                    return weapon == player.weapon() ? fire : changeTo(weapon);
                }
            }
        }
        return fire;
    }

    private boolean isEnemy(Thing thing) {
        if (!thing.has(Flags.SHOOTABLE) || thing.player() == player) {
            return false;
        }
        if (thing.type() == Types.BARREL) {
            return distanceTo(thing) > BLAST_RANGE && random.nextInt(4) == 0;
        }
        return thing.player() == null || game.setup.deathmatch() != 0;
    }

    private boolean isLoaded(int weapon) {
        int ammo = game.rules.weapons().get(weapon).ammo();
        return player.owns(weapon) && ammo < Ammo.KINDS && player.ammo(ammo) >= (weapon == Weapon.BFG ? 40 : 2);
    }

    /** The super shotgun shares the shotgun's key. */
    private static int changeTo(int weapon) {
        return Command.CHANGE_WEAPON
                | (weapon == Weapon.SUPER_SHOTGUN ? Weapon.SHOTGUN : weapon) << Command.WEAPON_SHIFT;
    }
}
