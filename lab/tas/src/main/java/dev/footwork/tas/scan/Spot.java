package dev.footwork.tas.scan;

/** A point of the map, or a momentum, in raw 16.16. */
public record Spot(int x, int y) {
    public static final Spot ORIGIN = new Spot(0, 0);

    public Spot moved(Direction direction, int distance) {
        return new Spot(x + direction.dx * distance, y + direction.dy * distance);
    }

    /** How far this spot lies beyond {@code origin} in a direction. */
    public int beyond(Spot origin, Direction direction) {
        return (x - origin.x) * direction.dx + (y - origin.y) * direction.dy;
    }
}
