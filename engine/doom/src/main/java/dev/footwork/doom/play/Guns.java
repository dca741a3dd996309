package dev.footwork.doom.play;

import dev.footwork.doom.rules.Action;
import dev.footwork.doom.rules.Ammo;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.States;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Angles;

/** What a player's weapons do when they go off. */
final class Guns {
    private static final int AUTO_AIM_SWING = 1 << 26;
    private static final int SAW_TURN = Angles.DEG_90 / 20;
    private static final int SAW_SHORTFALL = Angles.DEG_90 / 21;
    private static final int SPRAY_RAYS = 40;

    private final World world;
    private final Game game;

    /** A field, because a ray that overflows writes here between one pellet and the next. */
    private int slope;

    Guns(World world) {
        this.world = world;
        this.game = world.game;
    }

    void spoilSlope(int value) {
        slope = value;
    }

    void fire(Action action, Player player, int state) {
        switch (action) {
            case GUN_FLASH -> flash(player, 0);
            case PUNCH -> punch(player);
            case SAW -> saw(player);
            case FIRE_PISTOL -> fireBullets(player, 0, 1, player.isSet(Player.REFIRES));
            case FIRE_SHOTGUN -> fireBullets(player, 0, 7, true);
            case FIRE_C_GUN -> {
                int kind = world.hands.weaponOf(player).ammo();
                if (kind >= Ammo.KINDS || player.ammo(kind) != 0) {
                    fireBullets(player, state - States.CHAINGUN_FIRE, 1, player.isSet(Player.REFIRES));
                }
            }
            case FIRE_SHOTGUN_2 -> fireBothBarrels(player);
            case FIRE_MISSILE -> launch(player, Types.ROCKET, 1);
            case FIRE_BFG -> launch(player, Types.BFG_BALL, game.rules.misc().bfgCellsPerShot());
            case FIRE_PLASMA -> {
                world.hands.flash(player, game.random() & 1);
                launch(player, Types.PLASMA_SHOT, 1);
            }
            default -> {} // The rest make light or sound, or belong to things.
        }
    }

    /** The BFG's rays leave from where the shooter is now, along where the ball was going. */
    void spray(Thing ball) {
        Thing shooter = ball.target();
        for (int i = 0; shooter != null && i < SPRAY_RAYS; i++) {
            world.hitscan.aim(
                    shooter, ball.angle() - Angles.DEG_45 + Angles.DEG_90 / SPRAY_RAYS * i, Hitscan.AIM_RANGE);
            Thing victim = world.hitscan.aimed();
            if (victim != null) {
                world.things.spawn(Types.BFG_FLARE, victim.x(), victim.y(), victim.z() + (victim.height() >> 2));
                int damage = 0;
                for (int die = 0; die < 15; die++) {
                    damage += game.roll(8);
                }
                world.damage.inflict(victim, shooter, shooter, damage);
            }
        }
    }

    private void punch(Player player) {
        player.add(Player.SHOTS, 1);
        Thing body = player.body();
        strike(body, Hitscan.MELEE_RANGE, player.isSet(Player.BERSERK) ? 20 : 2);
        Thing victim = world.hitscan.aimed();
        if (victim != null) {
            body.set(Thing.ANGLE, body.bearingTo(victim));
        }
    }

    private void saw(Player player) {
        player.add(Player.SHOTS, 1);
        Thing body = player.body();
        strike(body, Hitscan.MELEE_RANGE + 1, 2); // The extra reach keeps the spark on its puffs.
        Thing victim = world.hitscan.aimed();
        if (victim == null) {
            return;
        }
        int bearing = body.bearingTo(victim);
        int off = bearing - body.angle();
        int sense = Angles.exceeds(off, Angles.DEG_180) ? -1 : 1;
        boolean far = Angles.exceeds(sense * off, SAW_TURN);
        body.set(Thing.ANGLE, far ? bearing - sense * SAW_SHORTFALL : body.angle() + sense * SAW_TURN);
        body.raise(Flags.JUSTATTACKED);
    }

    private void strike(Thing body, int range, int strength) {
        int damage = strength * game.roll(10);
        int angle = body.angle() + (game.spread() << 18);
        world.hitscan.shoot(body, angle, range, world.hitscan.aim(body, angle, range), damage);
    }

    private void fireBullets(Player player, int flashVariant, int bullets, boolean scattered) {
        Thing body = player.body();
        spend(player, 1);
        flash(player, flashVariant);
        autoAim(body);
        for (int i = 0; i < bullets; i++) {
            int damage = 5 * game.roll(3);
            int angle = body.angle() + (scattered ? game.spread() << 18 : 0);
            world.hitscan.shoot(body, angle, Hitscan.SHOT_RANGE, slope, damage);
        }
    }

    private void fireBothBarrels(Player player) {
        Thing body = player.body();
        spend(player, 2);
        flash(player, 0);
        autoAim(body);
        for (int i = 0; i < 20; i++) {
            int damage = 5 * game.roll(3);
            int angle = body.angle() + (game.spread() << 19);
            world.hitscan.shoot(body, angle, Hitscan.SHOT_RANGE, slope + (game.spread() << 5), damage);
        }
    }

    private void launch(Player player, int missile, int cost) {
        spend(player, cost);
        int angle = autoAim(player.body());
        world.missiles.launchAlong(player.body(), angle, slope, missile);
    }

    /** Looks ahead, then a little left, then a little right. Sets the slope, and returns the angle that found a target. */
    private int autoAim(Thing body) {
        for (int look = 0; look < 3; look++) {
            int angle = body.angle() + (look == 0 ? 0 : look == 1 ? AUTO_AIM_SWING : -AUTO_AIM_SWING);
            slope = world.hitscan.aim(body, angle, Hitscan.AIM_RANGE);
            if (world.hitscan.aimed() != null) {
                return angle;
            }
        }
        return body.angle();
    }

    private void flash(Player player, int variant) {
        world.turns.enter(player.body(), States.PLAYER_FIRE);
        world.hands.flash(player, variant);
    }

    private void spend(Player player, int amount) {
        player.add(Player.SHOTS, 1);
        int kind = world.hands.weaponOf(player).ammo();
        if (kind < Ammo.KINDS) {
            player.add(Player.AMMO + kind, -amount);
        }
    }
}
