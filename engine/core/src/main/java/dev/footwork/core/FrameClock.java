package dev.footwork.core;

/**
 * Turns frames of any length into whole ticks, and keeps the rest for the next frame. The 3D and 2D worlds each have
 * one; any other {@link Simulation} can be driven by one too. It is no part of a saved state.
 */
public final class FrameClock {
    /** A longer frame is cut to this, so that a stall does not cause a flood of ticks, and another stall. */
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    /** Frames that add up to a whole tick run it, however their sum was rounded. */
    private static final double SLACK_TICKS = 1e-9;

    private final double rate;
    private double unspentTicks;

    /** A clock of 1 to 10,000 ticks a second. */
    public FrameClock(double ticksPerSecond) {
        if (!(ticksPerSecond >= 1 && ticksPerSecond <= 10_000)) {
            throw new IllegalArgumentException("the tick rate must be from 1 to 10000, but is " + ticksPerSecond);
        }
        rate = ticksPerSecond;
    }

    /** Ticks a second. */
    public double tickRate() {
        return rate;
    }

    /** Adds a frame, of at most a quarter of a second or else one tick, and returns how many ticks to run now. */
    public int advance(double frameSeconds) {
        if (!(frameSeconds >= 0)) {
            throw new IllegalArgumentException("a frame must last at least 0 s, but lasts " + frameSeconds);
        }
        unspentTicks += Math.min(frameSeconds, Math.max(LONGEST_FRAME_SECONDS, 1 / rate)) * rate;
        int due = (int) (unspentTicks + SLACK_TICKS);
        unspentTicks = Math.max(0, unspentTicks - due);
        return due;
    }

    /** The share of a tick that is left over: draw this far from the last tick but one to the last. */
    public double blend() {
        return unspentTicks;
    }
}
