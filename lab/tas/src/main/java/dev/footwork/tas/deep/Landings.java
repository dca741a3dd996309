package dev.footwork.tas.deep;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Physics;
import dev.footwork.tas.search.Choices;
import dev.footwork.tas.ways.Vector;
import java.util.Random;
import java.util.function.Consumer;

/** Solves for the commands whose thrust on one axis is exactly a wanted one. Most values have about three. */
final class Landings {
    private static final int ANGLES = 256;
    private static final int MOST_THRUST = Vector.raw(Move.FULL_THRUST);
    static final long ALL_COMMANDS = (2L * Demo.FULL_SPEED + 1) * (2L * Demo.FULL_SPEED + 1) * ANGLES;

    private Landings() {}

    /** Names up to {@code most} allowed moves, for a player who faces {@code angle}. */
    static void solve(
            Choices choices, int angle, boolean onX, long thrust, int most, Random random, Consumer<Move> into) {
        if (Math.abs(thrust) > MOST_THRUST) {
            return;
        }
        // With every command allowed, the other three quarters of the circle only repeat the first.
        int steps = choices.allowedCount() >= ALL_COMMANDS ? ANGLES / 4 : ANGLES;
        int first = random.nextInt(ANGLES);
        int left = most;
        for (int step = first; step < first + steps && left > 0; step++) {
            int facing = angle + (step << 24);
            int ahead = onX ? Angles.cos(facing) : Angles.sin(facing);
            int right = onX ? Angles.cos(facing - Angles.DEG_90) : Angles.sin(facing - Angles.DEG_90);
            double strafesPerUnit = (double) UNIT / Physics.thrust(1, UNIT) / right;
            for (int forward = Demo.FULL_SPEED; forward >= -Demo.FULL_SPEED && left > 0; forward--) {
                long rest = thrust - Physics.thrust(forward, ahead);
                double strafe = Math.rint(rest * strafesPerUnit);
                if (Math.abs(strafe) <= Demo.FULL_SPEED && Physics.thrust((int) strafe, right) == rest) {
                    var move = new Move(forward, (int) strafe, facing >>> 16, 0);
                    if (isAllowed(move, choices, angle)) {
                        into.accept(move);
                        left--;
                    }
                }
            }
        }
    }

    private static boolean isAllowed(Move move, Choices choices, int angle) {
        return Move.of(move.within(choices, angle), angle).pressing(0).pack() == move.pack();
    }
}
