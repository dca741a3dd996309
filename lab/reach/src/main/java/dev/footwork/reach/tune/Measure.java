package dev.footwork.reach.tune;

/** A figure of movement on level ground. Times are seconds, and lengths are in the settings' unit. */
public enum Measure {
    /** Where running forward settles. */
    SPEED,
    /** From rest. Where the speed only approaches its top, to about 99% of it. */
    TIME_TO_SPEED,
    /** From full speed, after letting go. */
    STOPPING_DISTANCE,
    /** Of a jump at full speed, with the button held. */
    JUMP_HEIGHT,
    TIME_TO_PEAK,
    /** From take-off to landing at the same height. */
    JUMP_DISTANCE
}
