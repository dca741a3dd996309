package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.mul;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.States;
import dev.footwork.doom.rules.Weapon;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Physics;

/** Turns a player's command into what the body and the weapon do. */
final class Controls {
    private static final int CHAINSAW_PULL = 100;
    private static final int MOST_BOB = 16 * Fixed.UNIT;
    private static final int DEAD_TURN = Angles.DEG_90 / 18;

    private final World world;

    Controls(World world) {
        this.world = world;
    }

    /** Vanilla: P_PlayerThink. */
    void apply(Player player, TicInput input) {
        Thing body = player.body();
        boolean pulled = body.has(Flags.JUSTATTACKED);
        int forward = pulled ? CHAINSAW_PULL : input.forward(player.slot);
        int strafe = pulled ? 0 : input.strafe(player.slot);
        body.lower(Flags.JUSTATTACKED | Flags.NOCLIP);
        player.set(Player.STEERING, forward != 0 || strafe != 0);
        if (!player.isAlive()) {
            lieDead(player, body);
            return;
        }
        if (body.reaction() != 0) {
            body.add(Thing.REACTION, -1); // Frozen after a teleport.
        } else {
            steer(body, forward, strafe, pulled ? 0 : input.turn(player.slot));
        }
        bob(player, body);
        world.hazards.apply(player);
        if (player.presses(Command.CHANGE_WEAPON)) {
            chooseWeapon(player);
        }
        if (player.justPressed(Command.USE, Player.USE_HELD)) {
            world.hitscan.use(body);
        }
        world.hands.advance(player);
        runDown(player, Player.INVULNERABLE);
        runDown(player, Player.SUIT);
        if (runDown(player, Player.INVISIBLE)) {
            body.lower(Flags.SHADOW);
        }
    }

    private void steer(Thing body, int forward, int strafe, int turn) {
        body.add(Thing.ANGLE, turn << Fixed.BITS);
        if (forward == 0 && strafe == 0) {
            return;
        }
        if (body.z() <= body.floor()) {
            int dx = Physics.thrustX(body.angle(), forward, strafe);
            int dy = Physics.thrustY(body.angle(), forward, strafe);
            body.setMomentum(body.momX() + dx, body.momY() + dy);
            world.game.observer.thrust(body, dx, dy);
        }
        if (body.state() == States.PLAYER_STAND) {
            world.turns.enter(body, States.PLAYER_RUN_FIRST);
        }
    }

    /** Bob is not only for show: it sets the height from which a weapon starts to go down. */
    private static void bob(Player player, Thing body) {
        player.set(
                Player.BOB, Math.min(MOST_BOB, (mul(body.momX(), body.momX()) + mul(body.momY(), body.momY())) >> 2));
    }

    private void chooseWeapon(Player player) {
        int weapon = player.requestedWeapon();
        boolean prefersFist = player.weapon() == Weapon.CHAINSAW && player.isSet(Player.BERSERK);
        if (weapon == Weapon.FIST && player.owns(Weapon.CHAINSAW) && !prefersFist) {
            weapon = Weapon.CHAINSAW;
        } else if (weapon == Weapon.SHOTGUN
                && player.owns(Weapon.SUPER_SHOTGUN)
                && player.weapon() != Weapon.SUPER_SHOTGUN
                && world.game.isCommercial()) {
            weapon = Weapon.SUPER_SHOTGUN;
        }
        if (world.hands.canWield(player, weapon) && weapon != player.weapon()) {
            player.set(Player.PENDING, weapon);
        }
    }

    private void lieDead(Player player, Thing body) {
        world.hands.advance(player);
        bob(player, body);
        Thing attacker = player.attacker();
        if (attacker != null && attacker != body) {
            int off = body.bearingTo(attacker) - body.angle();
            body.add(Thing.ANGLE, Math.max(-DEAD_TURN, Math.min(DEAD_TURN, off)));
        }
        if (player.presses(Command.USE)) {
            player.set(Player.LIFE, Player.UNBORN);
        }
    }

    /** Counts a power-up down, and returns whether it has just run out. */
    private static boolean runDown(Player player, int power) {
        if (!player.isSet(power)) {
            return false;
        }
        player.add(power, -1);
        return !player.isSet(power);
    }
}
