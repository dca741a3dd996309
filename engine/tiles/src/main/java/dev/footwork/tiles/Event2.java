package dev.footwork.tiles;

/** What can happen to a character in a tick. Ask with {@link Character2#events}. */
public enum Event2 {
    /** Any jump. One in the air or off a wall also raises its own event. */
    JUMPED,
    AIR_JUMPED,
    WALL_JUMPED,
    /** See {@link Character2#landingSpeed}. */
    LANDED,
    BOUNCED,
    STEPPED,
    /** Only the first tick against a wall. */
    HIT_WALL,
    HIT_CEILING,
    DASHED,
    DROPPED_THROUGH,
    ENTERED_WATER,
    LEFT_WATER,
    /** Only the first tick; see {@link Body2#crusher}. */
    CRUSHED,
    /** Every tick on which the body is too deep in a solid to move. */
    STUCK
}
