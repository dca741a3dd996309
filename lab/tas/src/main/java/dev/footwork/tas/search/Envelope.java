package dev.footwork.tas.search;

import dev.footwork.doom.space.Physics;

/** Bounds on x, y and their momenta: where a goal wants the player, or where open space can take it. */
final class Envelope {
    static final int X = 0;
    static final int Y = 1;
    /** Added to an axis, this gives its momentum. */
    static final int MOMENTUM = 2;

    static final int SIZE = 4;

    final long[] least = new long[SIZE];
    final long[] most = new long[SIZE];

    /** The place of a measure here, or -1. */
    @SuppressWarnings("ReferenceEquality") // Only these very measures are known to read those fields.
    static int placeOf(Measure measure) {
        if (measure == Measure.X || measure == Measure.Y) {
            return measure == Measure.X ? X : Y;
        }
        return measure == Measure.MOM_X ? X + MOMENTUM : measure == Measure.MOM_Y ? Y + MOMENTUM : -1;
    }

    void set(Runner runner) {
        set(X, runner.x, runner.x);
        set(Y, runner.y, runner.y);
        set(X + MOMENTUM, runner.momX, runner.momX);
        set(Y + MOMENTUM, runner.momY, runner.momY);
    }

    void set(int place, long from, long to) {
        least[place] = from;
        most[place] = to;
    }

    /**
     * Moves one axis on by a tic on open, level ground, with a thrust within the given bounds. The cap and friction
     * keep the order of values, so bounds map to bounds. A split move loses 1 of an odd, positive momentum, and a
     * player who lets go can stop dead.
     */
    void advance(int axis, int leastThrust, int mostThrust) {
        int slowest = Physics.capped((int) least[axis + MOMENTUM] + leastThrust);
        int fastest = Physics.capped((int) most[axis + MOMENTUM] + mostThrust);
        set(axis, least[axis] + slowest - 1, most[axis] + fastest);
        boolean mayStop = slowest < Physics.STOP_SPEED && fastest > -Physics.STOP_SPEED;
        int low = Physics.afterFriction(slowest);
        int high = Physics.afterFriction(fastest);
        set(axis + MOMENTUM, mayStop ? Math.min(0, low) : low, mayStop ? Math.max(0, high) : high);
    }

    /** The least sum, over the four values, of the distances between a point of this and one of {@code other}. */
    long gapTo(Envelope other) {
        long gap = 0;
        for (int place = 0; place < SIZE; place++) {
            gap += Math.max(0, Math.max(other.least[place] - most[place], least[place] - other.most[place]));
        }
        return gap;
    }

    boolean contains(Envelope other) {
        for (int place = 0; place < SIZE; place++) {
            if (other.least[place] < least[place] || other.most[place] > most[place]) {
                return false;
            }
        }
        return true;
    }
}
