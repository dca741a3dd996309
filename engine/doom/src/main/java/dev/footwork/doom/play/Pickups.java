package dev.footwork.doom.play;

import dev.footwork.doom.rules.Ammo;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Misc;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.rules.Weapon;
import dev.footwork.doom.space.Fixed;

/** What items give. Each method that gives something returns whether the item is used up. */
final class Pickups {
    private static final int FULL_HEALTH = 100;
    private static final int SECOND = 35;

    private final World world;
    private final Game game;
    private final Misc misc;

    Pickups(World world) {
        this.world = world;
        this.game = world.game;
        this.misc = game.rules.misc();
    }

    /** Vanilla: P_TouchSpecialThing. */
    void touch(Thing body, Thing item) {
        int above = item.z() - body.z();
        if (above > body.height() || above < -8 * Fixed.UNIT || body.health() <= 0) {
            return;
        }
        Player player = body.player();
        int kind = Rules.itemShownBy(game.rules.states().get(item.state()).sprite());
        if (player == null || kind < 0) {
            throw world.cannotSimulate(
                    "a " + body.info().name() + " picks up a " + item.info().name() + ", which crashes the original");
        }
        if (give(player, kind, item.has(Flags.DROPPED))) {
            game.observer.pickedUp(body, item);
            if (item.has(Flags.COUNTITEM)) {
                player.add(Player.ITEMS, 1);
            }
            if (item.spot() >= 0) {
                world.collected.set(item.spot(), game.tic() + 1);
            }
            world.things.remove(item);
        }
    }

    private boolean give(Player player, int kind, boolean dropped) {
        return switch (kind) {
            case Types.GREEN_ARMOR -> wear(player, misc.greenArmorClass());
            case Types.BLUE_ARMOR -> wear(player, misc.blueArmorClass());
            case Types.ARMOR_BONUS -> patchArmor(player);
            case Types.HEALTH_BONUS -> setHealth(player, Math.min(misc.maxHealth(), player.health() + 1));
            case Types.SOULSPHERE ->
                setHealth(player, Math.min(misc.maxSoulsphere(), player.health() + misc.soulsphereHealth()));
            case Types.MEGASPHERE -> game.isCommercial() && megasphere(player);
            case Types.STIMPACK -> heal(player, 10);
            case Types.MEDIKIT -> heal(player, 25);
            case Types.BLUE_CARD -> key(player, 0);
            case Types.YELLOW_CARD -> key(player, 1);
            case Types.RED_CARD -> key(player, 2);
            case Types.BLUE_SKULL -> key(player, 3);
            case Types.YELLOW_SKULL -> key(player, 4);
            case Types.RED_SKULL -> key(player, 5);
            case Types.INVULNERABILITY -> power(player, Player.INVULNERABLE, 30 * SECOND);
            case Types.RADIATION_SUIT -> power(player, Player.SUIT, 60 * SECOND);
            case Types.COMPUTER_MAP -> !player.isSet(Player.HAS_MAP) && power(player, Player.HAS_MAP, 1);
            case Types.INVISIBILITY -> blur(player);
            case Types.BERSERK -> berserk(player);
            case Types.CLIP -> ammo(player, Ammo.BULLETS, dropped ? 1 : 2);
            case Types.BULLET_BOX -> ammo(player, Ammo.BULLETS, 10);
            case Types.SHELLS -> ammo(player, Ammo.SHELLS, 2);
            case Types.SHELL_BOX -> ammo(player, Ammo.SHELLS, 10);
            case Types.CELL -> ammo(player, Ammo.CELLS, 2);
            case Types.CELL_PACK -> ammo(player, Ammo.CELLS, 10);
            case Types.ROCKET_AMMO -> ammo(player, Ammo.ROCKETS, 2);
            case Types.ROCKET_BOX -> ammo(player, Ammo.ROCKETS, 10);
            case Types.BACKPACK -> backpack(player);
            case Types.SHOTGUN -> weapon(player, Weapon.SHOTGUN, dropped);
            case Types.SUPER_SHOTGUN -> weapon(player, Weapon.SUPER_SHOTGUN, dropped);
            case Types.CHAINGUN -> weapon(player, Weapon.CHAINGUN, dropped);
            case Types.CHAINSAW -> weapon(player, Weapon.CHAINSAW, false);
            case Types.ROCKET_LAUNCHER -> weapon(player, Weapon.LAUNCHER, false);
            case Types.PLASMA_RIFLE -> weapon(player, Weapon.PLASMA_RIFLE, false);
            case Types.BFG -> weapon(player, Weapon.BFG, false);
            default -> true; // The light visor changes only what is drawn.
        };
    }

    private static boolean wear(Player player, int armorClass) {
        if (player.armor() >= 100 * armorClass) {
            return false;
        }
        player.set(Player.ARMOR_CLASS, armorClass);
        player.set(Player.ARMOR, 100 * armorClass);
        return true;
    }

    private boolean patchArmor(Player player) {
        player.set(Player.ARMOR, Math.min(misc.maxArmor(), player.armor() + 1));
        player.set(Player.ARMOR_CLASS, Math.max(1, player.get(Player.ARMOR_CLASS)));
        return true;
    }

    private boolean megasphere(Player player) {
        wear(player, 2);
        return setHealth(player, misc.megasphereHealth());
    }

    private static boolean heal(Player player, int amount) {
        return player.health() < FULL_HEALTH && setHealth(player, Math.min(FULL_HEALTH, player.health() + amount));
    }

    private static boolean setHealth(Player player, int health) {
        player.set(Player.HEALTH, health);
        player.body().set(Thing.HEALTH, health);
        return true;
    }

    private boolean key(Player player, int bit) {
        player.set(Player.KEYS, player.keys() | 1 << bit);
        return !game.isNetGame();
    }

    private static boolean power(Player player, int power, int tics) {
        player.set(power, tics);
        return true;
    }

    private static boolean blur(Player player) {
        player.body().raise(Flags.SHADOW);
        return power(player, Player.INVISIBLE, 60 * SECOND);
    }

    private static boolean berserk(Player player) {
        heal(player, FULL_HEALTH);
        if (player.weapon() != Weapon.FIST) {
            player.set(Player.PENDING, Weapon.FIST);
        }
        return power(player, Player.BERSERK, 1);
    }

    private boolean backpack(Player player) {
        player.set(Player.BACKPACK, true);
        for (int kind = 0; kind < Ammo.KINDS; kind++) {
            ammo(player, kind, 2);
        }
        return true;
    }

    private boolean weapon(Player player, int weapon, boolean dropped) {
        boolean stays = game.isNetGame() && game.setup.deathmatch() != 2 && !dropped;
        boolean isNew = !player.owns(weapon);
        if (stays && !isNew) {
            return false;
        }
        int halfPacks = dropped ? 2 : stays && game.setup.deathmatch() != 0 ? 10 : 4;
        boolean tookAmmo = ammo(player, game.rules.weapons().get(weapon).ammo(), halfPacks);
        if (isNew) {
            player.set(Player.OWNED, player.get(Player.OWNED) | 1 << weapon);
            player.set(Player.PENDING, weapon);
        }
        return !stays && (isNew || tookAmmo);
    }

    private boolean ammo(Player player, int kind, int halfPacks) {
        if (kind >= Ammo.KINDS) {
            return false;
        }
        Ammo ammo = game.rules.ammo().get(kind);
        int limit = player.isSet(Player.BACKPACK) ? 2 * ammo.limit() : ammo.limit();
        int had = player.ammo(kind);
        if (had == limit) {
            return false;
        }
        int amount = ammo.smallPack() * halfPacks / 2;
        boolean doubled = game.setup.skill() == 1 || game.isNightmare();
        player.set(Player.AMMO + kind, Math.min(limit, had + (doubled ? 2 * amount : amount)));
        if (had == 0) {
            switchForNewAmmo(player, kind);
        }
        return true;
    }

    private static void switchForNewAmmo(Player player, int kind) {
        int weapon = switch (kind) {
            case Ammo.BULLETS -> player.owns(Weapon.CHAINGUN) ? Weapon.CHAINGUN : Weapon.PISTOL;
            case Ammo.SHELLS -> Weapon.SHOTGUN;
            case Ammo.CELLS -> Weapon.PLASMA_RIFLE;
            default -> Weapon.LAUNCHER;
        };
        boolean beatsPistol = kind == Ammo.SHELLS || kind == Ammo.CELLS;
        if (player.owns(weapon)
                && (player.weapon() == Weapon.FIST || (player.weapon() == Weapon.PISTOL && beatsPistol))) {
            player.set(Player.PENDING, weapon);
        }
    }
}
