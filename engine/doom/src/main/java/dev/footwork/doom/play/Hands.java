package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.Command;
import dev.footwork.doom.rules.Action;
import dev.footwork.doom.rules.Ammo;
import dev.footwork.doom.rules.State;
import dev.footwork.doom.rules.States;
import dev.footwork.doom.rules.Weapon;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.wad.MapSource;

/** The states of a player's weapon and of its flash: raising, lowering, and when to fire. */
final class Hands {
    // Heights on the screen, so up is smaller.
    private static final int UP = 32 * UNIT;
    private static final int DOWN = 128 * UNIT;
    private static final int SWITCH_SPEED = 6 * UNIT;

    /** What a player who runs dry reaches for, in order. */
    private static final int[] PREFERENCE = {
        Weapon.PLASMA_RIFLE, Weapon.SUPER_SHOTGUN, Weapon.CHAINGUN, Weapon.SHOTGUN,
        Weapon.PISTOL, Weapon.CHAINSAW, Weapon.LAUNCHER, Weapon.BFG
    };

    private final World world;
    private final Game game;
    private int statesEntered;

    Hands(World world) {
        this.world = world;
        this.game = world.game;
    }

    /** A new body starts to raise its weapon at once. */
    void equip(Player player) {
        statesEntered = 0;
        player.set(Player.FLASH_LAYER, States.NONE);
        bringUp(player, player.weapon());
    }

    void putAway(Player player) {
        enter(player, Player.WEAPON_LAYER, weaponOf(player).lower());
    }

    /** Vanilla: P_MovePsprites. */
    void advance(Player player) {
        statesEntered = 0;
        advance(player, Player.WEAPON_LAYER);
        advance(player, Player.FLASH_LAYER);
    }

    void flash(Player player, int variant) {
        enter(player, Player.FLASH_LAYER, weaponOf(player).flash() + variant);
    }

    boolean canWield(Player player, int weapon) {
        boolean withheld = game.edition() == MapSource.Edition.SHAREWARE
                && (weapon == Weapon.PLASMA_RIFLE || weapon == Weapon.BFG);
        return player.owns(weapon) && !withheld;
    }

    Weapon weaponOf(Player player) {
        return game.rules.weapons().get(player.weapon());
    }

    private void advance(Player player, int layer) {
        int tics = layer + 1;
        if (player.get(layer) != States.NONE && player.get(tics) != Thing.FOR_EVER) {
            player.add(tics, -1);
            if (player.get(tics) == 0) {
                enter(player, layer, game.rules.states().get(player.get(layer)).next());
            }
        }
    }

    /** Vanilla: P_SetPsprite. */
    private void enter(Player player, int layer, int first) {
        int tics = layer + 1;
        player.set(layer, first);
        while (player.get(layer) != States.NONE) {
            if (++statesEntered > Turns.MOST_STATES_AT_ONCE
                    || player.get(layer) >= game.rules.states().size()) {
                throw world.cannotSimulate("weapon state " + first + " leads round in a circle, or out of the table");
            }
            State state = game.rules.states().get(player.get(layer));
            player.set(tics, state.tics());
            act(state.action(), player, layer);
            if (player.get(tics) != 0 || player.get(layer) == States.NONE) {
                return;
            }
            player.set(layer, game.rules.states().get(player.get(layer)).next());
        }
    }

    private void act(Action action, Player player, int layer) {
        switch (action) {
            case NONE -> {}
            case WEAPON_READY -> standReady(player);
            case LOWER -> lower(player);
            case RAISE -> raise(player);
            case RE_FIRE, CLOSE_SHOTGUN_2 -> refire(player);
            case CHECK_RELOAD -> checkAmmo(player);
            default -> world.guns.fire(action, player, player.get(layer));
        }
    }

    private void standReady(Player player) {
        Thing body = player.body();
        if (body.state() == States.PLAYER_AIM || body.state() == States.PLAYER_FIRE) {
            world.turns.enter(body, States.PLAYER_STAND);
        }
        if (wantsToLower(player)) {
            putAway(player);
            return;
        }
        boolean needsFreshPress = player.weapon() == Weapon.LAUNCHER || player.weapon() == Weapon.BFG;
        if (player.justPressed(Command.FIRE, Player.FIRE_HELD) || (player.presses(Command.FIRE) && !needsFreshPress)) {
            startFiring(player);
            return;
        }
        int swing = Angles.sineTableAt((128 * world.time()) & (Angles.STEPS / 2 - 1));
        player.set(Player.WEAPON_HEIGHT, UP + Fixed.mul(player.get(Player.BOB), swing));
    }

    private void refire(Player player) {
        if (player.presses(Command.FIRE) && !wantsToLower(player)) {
            player.add(Player.REFIRES, 1);
            startFiring(player);
        } else {
            player.set(Player.REFIRES, 0);
            checkAmmo(player);
        }
    }

    private static boolean wantsToLower(Player player) {
        return player.get(Player.PENDING) != Player.NO_WEAPON || player.health() == 0;
    }

    private void startFiring(Player player) {
        if (checkAmmo(player)) {
            world.turns.enter(player.body(), States.PLAYER_AIM);
            enter(player, Player.WEAPON_LAYER, weaponOf(player).fire());
            world.senses.makeNoise(player.body());
        }
    }

    private void lower(Player player) {
        player.add(Player.WEAPON_HEIGHT, SWITCH_SPEED);
        if (player.get(Player.WEAPON_HEIGHT) < DOWN) {
            return;
        }
        if (player.get(Player.LIFE) == Player.DEAD) {
            player.set(Player.WEAPON_HEIGHT, DOWN);
        } else if (player.health() == 0) {
            player.set(Player.WEAPON_LAYER, States.NONE);
        } else {
            int pending = player.get(Player.PENDING);
            bringUp(player, pending == Player.NO_WEAPON ? player.weapon() : pending);
        }
    }

    private void bringUp(Player player, int weapon) {
        player.set(Player.WEAPON, weapon);
        player.set(Player.PENDING, Player.NO_WEAPON);
        player.set(Player.WEAPON_HEIGHT, DOWN);
        enter(player, Player.WEAPON_LAYER, weaponOf(player).raise());
    }

    private void raise(Player player) {
        player.set(Player.WEAPON_HEIGHT, Math.max(UP, player.get(Player.WEAPON_HEIGHT) - SWITCH_SPEED));
        if (player.get(Player.WEAPON_HEIGHT) == UP) {
            enter(player, Player.WEAPON_LAYER, weaponOf(player).ready());
        }
    }

    /** Returns whether the weapon can fire, and starts a switch if not. Vanilla: P_CheckAmmo. */
    private boolean checkAmmo(Player player) {
        int kind = weaponOf(player).ammo();
        int needed = switch (player.weapon()) {
            case Weapon.BFG -> game.rules.misc().bfgCellsPerShot();
            case Weapon.SUPER_SHOTGUN -> 2;
            default -> 1;
        };
        if (kind >= Ammo.KINDS || player.ammo(kind) >= needed) {
            return true;
        }
        player.set(Player.PENDING, replacement(player));
        putAway(player);
        return false;
    }

    private int replacement(Player player) {
        for (int weapon : PREFERENCE) {
            if (canWield(player, weapon) && isLoaded(player, weapon)) {
                return weapon;
            }
        }
        return Weapon.FIST;
    }

    /** These figures are vanilla's own, whatever a patch says; the last shot's worth is not enough for two of them. */
    private boolean isLoaded(Player player, int weapon) {
        return switch (weapon) {
            case Weapon.PLASMA_RIFLE -> player.ammo(Ammo.CELLS) != 0;
            case Weapon.SUPER_SHOTGUN -> player.ammo(Ammo.SHELLS) > 2 && game.isCommercial();
            case Weapon.CHAINGUN, Weapon.PISTOL -> player.ammo(Ammo.BULLETS) != 0;
            case Weapon.SHOTGUN -> player.ammo(Ammo.SHELLS) != 0;
            case Weapon.LAUNCHER -> player.ammo(Ammo.ROCKETS) != 0;
            case Weapon.BFG -> player.ammo(Ammo.CELLS) > 40;
            default -> true;
        };
    }
}
