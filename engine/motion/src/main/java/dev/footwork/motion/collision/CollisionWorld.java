package dev.footwork.motion.collision;

/**
 * All that footwork needs from a world: what lies near a region. {@link Colliders} is the built-in one. Another engine
 * implements this by handing over its triangles, and gets the same sweeps, which do not catch on seams.
 */
public interface CollisionWorld {
    /**
     * Reports at least everything in the layers of {@code mask} that reaches into {@code region}. For a deterministic
     * run, any two things must always be reported in the same order.
     */
    void collect(Region region, int mask, Collector out);

    /** A number that grows whenever {@link #collect} might answer differently. Until then, answers are reused. */
    long revision();
}
