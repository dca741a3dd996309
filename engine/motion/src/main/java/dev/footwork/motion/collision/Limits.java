package dev.footwork.motion.collision;

/** Keeps NaN and absurd numbers out of the simulation, where they would spread and be found far from their cause. */
final class Limits {
    static final double MAX_COORDINATE = 1e12;
    /** No move ends further from the origin than this. */
    static final double EDGE_OF_SPACE = MAX_COORDINATE / 4;

    private Limits() {}

    static void requireFinite(String what, double x, double y, double z) {
        if (!(Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE && Math.abs(z) <= MAX_COORDINATE)) {
            throw new IllegalArgumentException(
                    what + " must be finite and within 1e12 of 0, but is (" + x + ", " + y + ", " + z + ")");
        }
    }
}
