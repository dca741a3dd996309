package dev.footwork.tas.deep;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Physics;
import dev.footwork.tas.search.Choices;
import dev.footwork.tas.ways.Vector;

/**
 * A command with the angle to face in place of its turn, so that changing one tic of a run does not turn all later
 * ones.
 *
 * @param facing in 1/65536 of a circle
 */
record Move(int forward, int strafe, int facing, int buttons) {
    static final int CIRCLE = 1 << 16;

    /** What a speed of one in both forward and strafe adds to the momentum. */
    private static final double DIAGONAL_THRUST = Physics.thrust(1, UNIT) * StrictMath.sqrt(2) / UNIT;

    static final double FULL_THRUST = Demo.FULL_SPEED * DIAGONAL_THRUST;

    /** SR50, or a part of it, so that the thrust has this bearing. */
    static Move running(int bearing, int speed) {
        return new Move(speed, speed, bearing + CIRCLE / 8, 0);
    }

    /** Roughly this thrust, or as much as there is in its direction. */
    static Move thrusting(Vector thrust) {
        return running(
                thrust.bearing(), (int) Math.min(Demo.FULL_SPEED, Math.round(thrust.length() / DIAGONAL_THRUST)));
    }

    /** Faces one way, and pushes as hard as that allows in another. */
    static Move facing(int facing, int bearing) {
        int ahead = Angles.cos((bearing - facing) << 16);
        int right = -Angles.sin((bearing - facing) << 16);
        int larger = Math.max(Math.abs(ahead), Math.abs(right));
        return new Move(Demo.FULL_SPEED * ahead / larger, Demo.FULL_SPEED * right / larger, facing, 0);
    }

    static Move of(Command command, int angle) {
        return new Move(command.forward(), command.strafe(), (angle >>> 16) + command.turn(), command.buttons());
    }

    static Move unpack(long move) {
        return new Move((byte) (move >> 32), (byte) (move >> 24), (char) (move >> 8), (int) move & 0xFF);
    }

    long pack() {
        return (forward & 0xFFL) << 32 | (strafe & 0xFFL) << 24 | (facing & 0xFFFFL) << 8 | buttons;
    }

    Move pressing(int pressed) {
        return new Move(forward, strafe, facing, pressed);
    }

    /** The allowed command that is most like this move, for a player who faces {@code angle}. */
    Command within(Choices choices, int angle) {
        var wanted = new Command((byte) forward, (byte) strafe, (short) (facing - (angle >>> 16)), buttons);
        long number = choices.nearest(wanted, angle);
        for (int slower = strafe; !choices.allows(number, angle); slower -= Integer.signum(slower)) {
            if (slower == 0) {
                return firstAllowed(choices, new Command(wanted.forward(), wanted.strafe(), 0, buttons), angle);
            }
            number = choices.nearest(new Command(wanted.forward(), slower, wanted.turn(), buttons), angle);
        }
        return choices.command(number, angle);
    }

    private static Command firstAllowed(Choices choices, Command straight, int angle) {
        long number = choices.nearest(straight, angle);
        for (long left = choices.size(); left > 0 && !choices.allows(number, angle); left--) {
            number = (number + 1) % choices.size();
        }
        return choices.command(number, angle);
    }
}
