package dev.footwork.brushes;

/**
 * The points {@code q} with {@code normal.dot(q) == distance}.
 *
 * @param normal of length 1, pointing out of the brush
 */
public record Plane(Point normal, double distance) {
    public Plane {
        if (!(Math.abs(normal.length() - 1) < 1e-3) || !Double.isFinite(distance)) {
            throw new IllegalArgumentException("a plane needs a normal of length 1 and a finite distance");
        }
    }

    /** The plane through {@code point} that faces along {@code direction}, which may have any length but 0. */
    public static Plane through(Point point, Point direction) {
        return new Plane(direction.unit(), direction.dot(point) / direction.length());
    }

    /** How far {@code point} lies in front. */
    public double height(Point point) {
        return normal.dot(point) - distance;
    }

    /** The same plane, facing the other way. */
    public Plane flipped() {
        return new Plane(normal.times(-1), -distance);
    }
}
