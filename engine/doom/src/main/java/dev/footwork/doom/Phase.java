package dev.footwork.doom;

/** What the game shows. Every phase uses up one command a tic. */
public enum Phase {
    LEVEL,
    INTERMISSION,
    /** A text screen, or the ending. */
    TEXT
}
