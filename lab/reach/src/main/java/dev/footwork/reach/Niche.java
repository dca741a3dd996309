package dev.footwork.reach;

import org.jspecify.annotations.Nullable;

/** The runs that are kept for one cell, mode and stage: the earliest, a recent one, and the speediest each way. */
final class Niche {
    static final int WAYS = 4;
    /** A run must be this much speedier to replace another, or rounding would keep the runs growing. */
    private static final double SPEEDIER = 1.01;

    final long key;
    final long cell;
    final int mode;
    final int stage;
    final @Nullable Leg[] speediest = new Leg[WAYS];
    final float[] speeds = new float[WAYS];
    Leg earliest;
    Leg recent;
    /** Where the earliest run ends. */
    Place place;
    /** How often it was picked to explore from, and to hurry from. A better run lowers both. */
    int picks;

    int hurries;

    Niche(long key, long cell, int mode, int stage, Leg run, Place place) {
        this.key = key;
        this.cell = cell;
        this.mode = mode;
        this.stage = stage;
        this.place = place;
        earliest = run;
        recent = run;
    }

    boolean isSpeediest(int way, double speed) {
        return speed > speeds[way] * SPEEDIER;
    }
}
