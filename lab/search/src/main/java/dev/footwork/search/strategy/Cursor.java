package dev.footwork.search.strategy;

/** Takes a space from the end of one trail to the end of another, by way of the beginning that they share. */
final class Cursor {
    private final Space space;
    private Trail at = Trail.START;

    Cursor(Space space) {
        this.space = space;
    }

    /** The caller may play further moves, and must undo them. */
    Space goTo(Trail trail) {
        int shared = at.sharedLength(trail);
        for (int played = at.length(); played > shared; played--) {
            space.undo();
        }
        long[] moves = new long[trail.length() - shared];
        for (Trail back = trail; back.length() > shared; back = back.before()) {
            moves[back.length() - shared - 1] = back.lastMove();
        }
        for (long move : moves) {
            space.play(move);
        }
        at = trail;
        return space;
    }
}
