package dev.footwork.reach;

import dev.footwork.core.PortableMath;

/** What a search asks of a {@link Player} for one tick, in terms that suit any game. Immutable. */
public final class Controls {
    static final int MOVE = 1 << 16;
    static final int JUMP = 1 << 17;
    /** Jump whenever there is footing. The driver turns it into {@link #JUMP}. */
    static final int HOP = 1 << 18;

    static final int CROUCH = 1 << 19;
    static final int ACT = 1 << 20;
    static final int STRAFE = 1 << 21;
    static final int UP = 1 << 22;
    static final int DOWN = 1 << 23;
    /** Two bits: quarter turns of the facing. */
    static final int QUARTER_TURN = 1 << 24;

    static final int HEADING = 0xFFFF;
    private static final double DEGREES_PER_STEP = 360.0 / (HEADING + 1);

    private final int keys;

    Controls(int keys) {
        this.keys = keys;
    }

    /** The same keys with another heading. */
    static int headed(int keys, double degrees) {
        return (keys & ~HEADING) | ((int) Math.round(degrees / DEGREES_PER_STEP) & HEADING);
    }

    static double headingOf(int keys) {
        return (keys & HEADING) * DEGREES_PER_STEP;
    }

    /** Whether to move at all. */
    public boolean moves() {
        return has(MOVE);
    }

    /** Where to go, from 0 to 360 degrees on the plan of the {@link Axes}. */
    public double heading() {
        return headingOf(keys);
    }

    /** What to add to the heading to get the way to face: 0, 90, 180 or 270. */
    public int sidestep() {
        return 90 * ((keys / QUARTER_TURN) & 3);
    }

    /** 1 to steer up, -1 to steer down, or 0. */
    public int rise() {
        return has(UP) ? 1 : has(DOWN) ? -1 : 0;
    }

    public boolean jump() {
        return has(JUMP);
    }

    public boolean crouch() {
        return has(CROUCH);
    }

    public boolean act() {
        return has(ACT);
    }

    /** Whether to use the game's trick for more than running speed. */
    public boolean strafes() {
        return has(STRAFE);
    }

    /**
     * The way to push under Quake's acceleration: the heading, or when strafing the angle to the velocity that gains
     * most, on the side that bends the path towards the heading.
     *
     * @param vx the velocity on the plan, with {@code vy}
     * @param fullGainBelow the speed along the push up to which a tick's whole acceleration is granted
     */
    public double push(double vx, double vy, double fullGainBelow) {
        double speed = PortableMath.length(vx, vy);
        if (!strafes() || speed <= Math.max(0, fullGainBelow)) {
            return heading();
        }
        double course = PortableMath.atan2Degrees(vy, vx);
        double angle = PortableMath.toDegrees(PortableMath.acos(Math.max(0, fullGainBelow) / speed));
        double error = PortableMath.wrapDegrees(heading() - course);
        return Math.abs(error) > angle ? heading() : course + (error < 0 ? -angle : angle);
    }

    private boolean has(int key) {
        return (keys & key) != 0;
    }
}
