package dev.footwork.tas.tricks;

import dev.footwork.doom.play.Observer.Verdict;
import dev.footwork.doom.space.Line;
import org.jspecify.annotations.Nullable;

/** One thing that happened to a player within a tic. */
sealed interface Step {
    /** Why a try was made. */
    enum Purpose {
        WHOLE_MOVE,
        FIRST_HALF,
        SECOND_HALF,
        UP_TO_WALL,
        ALONG_WALL,
        Y_ALONE,
        X_ALONE
    }

    record Thrust(Point added, int angle) implements Step {}

    /** The horizontal move begins, with this momentum before the cap. */
    record Move(Point momentum) implements Step {}

    /**
     * A test of the player's box at a new place.
     *
     * @param obstacle what refused it, in words; empty if nothing did
     * @param wall the line that refused it outright
     */
    record Try(
            Purpose purpose,
            Point from,
            Point to,
            Verdict verdict,
            String obstacle,
            @Nullable Line wall) implements Step {
        boolean accepted() {
            return verdict == Verdict.ACCEPTED;
        }

        boolean refusedByThing() {
            return verdict == Verdict.THING;
        }

        boolean refusedForHeight() {
            return verdict == Verdict.TOO_LOW || verdict == Verdict.TOO_HIGH_A_STEP;
        }
    }

    record Slide(Line wall, int fraction) implements Step {}

    /** The slide gave up, with or without having found a wall. */
    record Fallback(boolean foundWall) implements Step {}

    /** The move is over, and friction will act on this momentum. */
    record Moved(Point momentum) implements Step {}

    /**
     * An item was taken.
     *
     * @param spot its index in THINGS, or -1
     * @param reach the sum of its radius and the player's
     */
    record Pickup(String name, int spot, Point at, int reach) implements Step {}

    /** A line was crossed, used or shot while it had this special. */
    record Trigger(Line line, int special) implements Step {}

    /** Use was pressed, and reached the front of a special line or none. */
    record Use(@Nullable Line line) implements Step {}

    record Teleport(Point to) implements Step {}

    /**
     * The player was hurt.
     *
     * @param amount before armour
     */
    record Hurt(String by, boolean byRocket, int amount, Point push) implements Step {}
}
