package dev.footwork.quake;

/** How the player moves. */
public enum Mode {
    /** The ordinary game, swimming included. */
    WALK,
    /** Without gravity, but not through walls. */
    FLY,
    /** Through everything. In QuakeWorld and Quake II, this is the spectator. */
    NOCLIP
}
