package dev.footwork.scorecard.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What went wrong for one engine in one pitfall. */
final class Findings {
    /** How far a position may be from the right one. */
    static final double TOLERANCE = 0.001;
    /** The most that an engine may keep from a surface. */
    static final double SKIN = 0.02;
    /** A body that moves less in a tick is still. */
    static final double STILL = 0.00001;

    private final List<String> faults = new ArrayList<>();

    /** Notes a fault, in words with the figures put in, unless the outcome is right. */
    void require(boolean right, String pattern, double... figures) {
        if (!right) {
            Object[] boxed = Arrays.stream(figures).boxed().toArray();
            faults.add(String.format(Locale.ROOT, pattern, boxed));
        }
    }

    void requireGrounded(Track track, String where) {
        require(track.ticksInAir() == 0, "%.0f ticks in the air " + where, (double) track.ticksInAir());
    }

    void requireStill(Track track, String where) {
        require(track.longestStride() < STILL, "moves %.2f mm a tick " + where, 1000 * track.longestStride());
    }

    List<String> faults() {
        return List.copyOf(faults);
    }
}
