package dev.footwork.doom.play;

import dev.footwork.doom.space.Line;
import org.jspecify.annotations.Nullable;

/**
 * Watches the inside of a tic, to explain it. Movement is reported for players' bodies and their dolls only. An
 * observer may read the game, and must not change it.
 */
public interface Observer {
    /** Watches nothing. */
    Observer NONE = new Observer() {};

    /** How a try ended. */
    enum Verdict {
        ACCEPTED,
        THING,
        /** A line with no back, or one that is marked as blocking. */
        WALL,
        TOO_LOW,
        TOO_HIGH_A_STEP,
        /** Only monsters refuse to hang over a drop. */
        DROP
    }

    /** A command has just added this to the momentum. */
    default void thrust(Thing body, int dx, int dy) {}

    /** The horizontal move begins. The momentum is not capped yet. */
    default void moving(Thing body) {}

    /** A try at (x, y) was judged. The body still stands where it tried from. */
    default void tried(Thing body, int x, int y, Verdict verdict, @Nullable Thing thing, @Nullable Line wall) {}

    /** A slide found a wall, {@code fraction} of the momentum away. */
    default void sliding(Thing body, Line wall, int fraction) {}

    /** A slide gave up, and tries y alone and then x alone. */
    default void fallingBack(Thing body) {}

    /** The horizontal move is over, and friction is next. */
    default void moved(Thing body) {}

    /** An item is taken, during the try that is reported next. */
    default void pickedUp(Thing body, Thing item) {}

    /** A player's body walked across, used the front of, or shot a line that has a special. */
    default void triggered(Thing body, Line line) {}

    /** A press of use reached the front of {@code line}, which has a special; or, with null, of no such line. */
    default void used(Thing body, @Nullable Line line) {}

    default void teleported(Thing body) {}

    /** Anything was hurt: {@code amount} is before armour, and the push is what was added to its momentum. */
    default void damaged(Thing victim, @Nullable Thing inflictor, int amount, int pushX, int pushY) {}
}
