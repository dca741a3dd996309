package dev.footwork.tas.scan;

import java.util.Locale;

/**
 * One place where a trick works, in one direction.
 *
 * @param at where the player stands just before it
 * @param momentum with which one tic from {@code at} does the trick; none for a switch, where use does it
 * @param length raw 16.16: see each {@link Kind}
 * @param runUp raw 16.16: the straight, clear way behind {@code at}, up to 512 units
 * @param subject the index in THINGS of a bumped item, -1 for a gap, and otherwise an index in LINEDEFS
 */
public record Find(
        Kind kind, Direction direction, Spot at, Spot momentum, int length, int runUp, int subject, String detail) {
    /** The {@code subject} of a gap. */
    public static final int NO_SUBJECT = -1;

    /** The {@code detail} of a .000000 wall that keeps any momentum. */
    public static final String ON_BLOCKMAP = "on-blockmap";

    /** Ends the {@code detail} of a gap that is entered from a ledge, where it is not yet narrow. */
    public static final String FROM_ABOVE = ", from above";

    /** The tricks that a scan looks for. */
    public enum Kind {
        /** A gap exactly as wide as the player. Its length is from the last free spot to the next. */
        GAP,
        /** An item that a refused move collects. Its length is how far the player stands from touching the item. */
        BUMP,
        /** A walk-over line that does not fire. The step must end more than its length past the line. */
        SKIP,
        /** A switch or door that can be used from its side, through a wall. Its length is the distance to it. */
        SWITCH,
        /** A wall along which a tic moves twice. Its length is that of the clear lane, in whose middle it is tried. */
        WALLRUN,
        /** A wall against which momentum builds: the .000000 trick. Its length is as for a wallrun. */
        ZERO;

        public boolean isWall() {
            return this == WALLRUN || this == ZERO;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
