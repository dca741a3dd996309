package dev.footwork.motion.collision;

import org.jspecify.annotations.Nullable;

/** Where a ray or a body met a collider. Queries overwrite one that the caller owns. */
public final class Hit {
    final Vec3 point = new Vec3();
    final Vec3 normal = new Vec3();
    /** On a merged triangle: the point in the shape's coordinates, by which to find the face if it is asked for. */
    final Vec3 inShape = new Vec3();

    double fraction;
    int face;

    @Nullable
    Collider collider;

    /** An empty hit, for a query to fill. */
    public Hit() {}

    /** The share of the move, from 0 to 1, that was free. */
    public double fraction() {
        return fraction;
    }

    /** The place of contact, on the surface. */
    public Vec3 point() {
        return point;
    }

    /** The unit vector away from the surface. */
    public Vec3 normal() {
        return normal;
    }

    /** What was hit. It has the user data, the surface and the velocity at {@link #point}. */
    public Collider collider() {
        if (collider == null) {
            throw new IllegalStateException("nothing was hit: check what the query returned");
        }
        return collider;
    }

    /** The number of the triangle, in the order in which the shape was given them; -1 for a character. */
    public int face() {
        return face == Patch.MERGED ? collider().faceAt(inShape) : face;
    }

    /** Becomes a copy of {@code other}. */
    public Hit set(Hit other) {
        point.set(other.point);
        normal.set(other.normal);
        inShape.set(other.inShape);
        fraction = other.fraction;
        face = other.face;
        collider = other.collider;
        return this;
    }
}
