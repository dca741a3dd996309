package dev.footwork.reach;

/** A point in the simulation's own coordinates. In 2D, {@code z} is 0. */
public record Place(double x, double y, double z) {
    public double distanceTo(Place other) {
        double dx = x - other.x;
        double dy = y - other.y;
        double dz = z - other.z;
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
}
