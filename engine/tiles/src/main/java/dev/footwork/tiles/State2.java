package dev.footwork.tiles;

/** What a character is doing, for animation. */
public enum State2 {
    /** On the ground, or anywhere when seen from above. */
    GROUND,
    AIR,
    WALL_SLIDE,
    LADDER,
    WATER,
    DASH,
    /** A {@link Move2} of the game's own is in charge. */
    CUSTOM
}
