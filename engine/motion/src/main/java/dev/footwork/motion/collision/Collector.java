package dev.footwork.motion.collision;

/** Takes the answer of a {@link CollisionWorld}. */
public interface Collector {
    /** Reports a collider with its own shape. */
    void add(Collider collider);

    /**
     * Reports a triangle that another engine keeps.
     *
     * @param owner stands for the other engine's object in hits, and gives its surface and its motion: a collider of
     *     {@link Shape#none()}
     * @param corners nine world coordinates, which are copied
     */
    void addTriangle(Collider owner, int face, double[] corners);
}
