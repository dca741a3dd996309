package dev.footwork.tiles;

import dev.footwork.core.Snapshot;

/** A move of the game's own, such as a grappling hook. Its state is saved with the character's. */
public interface Move2 {
    /**
     * Offers the move a tick, before the built-in ones. A move that takes it moves {@link Character2#body} itself.
     *
     * @param seconds the length of the tick
     * @return true if this move took the tick
     */
    boolean tick(Character2 character, Input2 input, double seconds);

    /** Appends all that the move remembers between ticks. */
    default void writeState(Snapshot out) {}

    /** Reads what {@link #writeState} wrote, in the same order. */
    default void readState(Snapshot in) {}
}
