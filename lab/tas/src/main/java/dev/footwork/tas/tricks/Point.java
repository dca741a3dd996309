package dev.footwork.tas.tricks;

import dev.footwork.doom.space.Fixed;

/** A place or a momentum, raw 16.16. */
record Point(int x, int y) {
    static final Point ZERO = new Point(0, 0);

    Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    Point times(double factor) {
        return new Point((int) Math.round(x * factor), (int) Math.round(y * factor));
    }

    double length() {
        return StrictMath.hypot(x, y);
    }

    /** How far two boxes around these points are from overlapping, if their radii add up to {@code reach}. */
    long gapTo(Point other, int reach) {
        return Math.max(Math.abs((long) x - other.x), Math.abs((long) y - other.y)) - reach + 1;
    }

    @Override
    public String toString() {
        return "(" + Fixed.inUnits(x) + ", " + Fixed.inUnits(y) + ")";
    }
}
