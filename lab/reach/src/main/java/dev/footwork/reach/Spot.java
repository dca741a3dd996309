package dev.footwork.reach;

import java.util.Arrays;

/** A cell that the player got to, with the earliest run there. */
final class Spot {
    private static final long[] NONE = {};

    Leg run;
    Place place;
    /** The footholds that were next after this one, in some run. */
    long[] next = NONE;
    /** The tries that began here. */
    int tries;
    /** The tries that passed through. They are few at the frontier. */
    int passes;
    /** Whether a run came to rest here, and did not only pass. */
    boolean rested;
    /** Whether it was a run's last foothold before the target. */
    boolean leadsOn;

    Spot(Leg run, Place place) {
        this.run = run;
        this.place = place;
    }

    private boolean leadsTo(long cell) {
        for (long known : next) {
            if (known == cell) {
                return true;
            }
        }
        return false;
    }

    void link(long cell) {
        if (!leadsTo(cell)) {
            next = Arrays.copyOf(next, next.length + 1);
            next[next.length - 1] = cell;
        }
    }
}
