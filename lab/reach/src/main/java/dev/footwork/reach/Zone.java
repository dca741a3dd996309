package dev.footwork.reach;

import dev.footwork.core.PortableMath;

/**
 * A box, from its lowest corner to its highest. A player is in it when its position, the middle of its feet, is in it at
 * the end of a tick. Feet would hardly ever hit a point, a line or a plane, so a {@link Reach} takes such a target or
 * forbidden zone as entered when the body {@linkplain Reach#touching touches} it.
 */
public record Zone(Place min, Place max) {
    public Zone {
        if (!(min.x() <= max.x() && min.y() <= max.y() && min.z() <= max.z())) {
            throw new IllegalArgumentException(
                    "a zone's lowest corner comes first, but they are " + min + " and " + max);
        }
    }

    /** The box between any two opposite corners. */
    public static Zone box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return new Zone(
                new Place(Math.min(x0, x1), Math.min(y0, y1), Math.min(z0, z1)),
                new Place(Math.max(x0, x1), Math.max(y0, y1), Math.max(z0, z1)));
    }

    /** A rectangle of x and y, at any z. */
    public static Zone box(double x0, double y0, double x1, double y1) {
        return box(x0, y0, Double.NEGATIVE_INFINITY, x1, y1, Double.POSITIVE_INFINITY);
    }

    /** All that is within {@code radius} of a place along each axis. */
    public static Zone around(Place place, double radius) {
        return new Zone(place, place).grownBy(radius);
    }

    /** With each side moved outwards. */
    public Zone grownBy(double margin) {
        return new Zone(
                new Place(min.x() - margin, min.y() - margin, min.z() - margin),
                new Place(max.x() + margin, max.y() + margin, max.z() + margin));
    }

    /** The smallest box that holds both. */
    public Zone union(Zone other) {
        return new Zone(
                new Place(
                        Math.min(min.x(), other.min.x()),
                        Math.min(min.y(), other.min.y()),
                        Math.min(min.z(), other.min.z())),
                new Place(
                        Math.max(max.x(), other.max.x()),
                        Math.max(max.y(), other.max.y()),
                        Math.max(max.z(), other.max.z())));
    }

    /** Its border belongs to it. */
    public boolean contains(Place place) {
        return place.x() >= min.x()
                && place.x() <= max.x()
                && place.y() >= min.y()
                && place.y() <= max.y()
                && place.z() >= min.z()
                && place.z() <= max.z();
    }

    /** 0 inside. */
    public double distanceTo(Place place) {
        return place.distanceTo(nearestTo(place));
    }

    /** Such as {@code the box from (0, 16) to (32, 48)}; z is left out if any will do. */
    @Override
    public String toString() {
        return min.z() == Double.NEGATIVE_INFINITY && max.z() == Double.POSITIVE_INFINITY
                ? "the box from " + Place.text(min.x(), min.y()) + " to " + Place.text(max.x(), max.y())
                : "the box from " + min + " to " + max;
    }

    boolean isFlat() {
        return min.x() == max.x() || min.y() == max.y() || min.z() == max.z();
    }

    boolean meets(Zone other) {
        return contains(other.nearestTo(min));
    }

    Place nearestTo(Place place) {
        return new Place(
                PortableMath.clamp(place.x(), min.x(), max.x()),
                PortableMath.clamp(place.y(), min.y(), max.y()),
                PortableMath.clamp(place.z(), min.z(), max.z()));
    }
}
