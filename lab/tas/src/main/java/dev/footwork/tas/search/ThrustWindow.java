package dev.footwork.tas.search;

import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Physics;

/**
 * The thrusts that can meet a goal in one more tic on open ground, worked out backwards from the goal. When they are
 * few, each turn leaves hardly any forward and strafe to try. The window errs on the wide side, and all in it is tried.
 */
final class ThrustWindow {
    private static final int ONE_SPEED = Physics.thrust(1, Fixed.UNIT);
    private static final int FRICTION = Physics.afterFriction(Fixed.UNIT);
    private static final long WIDEST_WORTH_SOLVING = 4L * ONE_SPEED;
    /** More than the rounding of the sine table and of the two products, at any speed. */
    private static final int ROUNDING = 32;

    private final long[] least = new long[2];
    private final long[] most = new long[2];

    void set(Runner runner, Envelope wanted) {
        set(Envelope.X, runner.x, runner.momX, wanted);
        set(Envelope.Y, runner.y, runner.momY, wanted);
    }

    boolean isEmpty() {
        return least[Envelope.X] > most[Envelope.X] || least[Envelope.Y] > most[Envelope.Y];
    }

    boolean isSmall() {
        return width() <= WIDEST_WORTH_SOLVING;
    }

    /** The least speed along a direction, given by its cosine and sine, whose thrust can be in the window. */
    int leastSpeed(int cos, int sin) {
        return (int) -Math.floorDiv(width() + ROUNDING - along(cos, sin), ONE_SPEED);
    }

    int mostSpeed(int cos, int sin) {
        return (int) Math.floorDiv(along(cos, sin) + width() + ROUNDING, ONE_SPEED);
    }

    private long width() {
        return Math.max(most[Envelope.X] - least[Envelope.X], most[Envelope.Y] - least[Envelope.Y]);
    }

    private long along(int cos, int sin) {
        return ((least[Envelope.X] + most[Envelope.X]) * cos + (least[Envelope.Y] + most[Envelope.Y]) * sin)
                >> (Fixed.BITS + 1);
    }

    private void set(int axis, int position, int momentum, Envelope wanted) {
        long leastAfter = wanted.least[axis + Envelope.MOMENTUM];
        long mostAfter = wanted.most[axis + Envelope.MOMENTUM];
        long stop = leastAfter <= 0 && mostAfter >= 0 ? Physics.STOP_SPEED : 0;
        long slowest = Math.max(wanted.least[axis] - position, beforeFriction(leastAfter) - 2 - stop);
        long fastest = Math.min(wanted.most[axis] - position + 1, beforeFriction(mostAfter) + 2 + stop);
        // Every momentum past the cap moves as far as the cap.
        least[axis] = slowest <= -Physics.MAX_MOMENTUM ? -Condition.UNBOUNDED : slowest - momentum;
        most[axis] = fastest >= Physics.MAX_MOMENTUM ? Condition.UNBOUNDED : fastest - momentum;
    }

    private static long beforeFriction(long momentum) {
        return momentum * Fixed.UNIT / FRICTION;
    }
}
