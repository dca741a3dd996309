package dev.footwork.tas.ways;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Body;
import dev.footwork.doom.space.Line;

/** A point, a direction or a speed, in map units. Every raw value has an exact one. */
public record Vector(double x, double y) {
    public static final Vector ZERO = new Vector(0, 0);

    public static Vector ofRaw(long x, long y) {
        return new Vector((double) x / UNIT, (double) y / UNIT);
    }

    public static Vector placeOf(Body body) {
        return ofRaw(body.x(), body.y());
    }

    public static Vector momentumOf(Body body) {
        return ofRaw(body.momX(), body.momY());
    }

    public static Vector startOf(Line line) {
        return ofRaw(line.x, line.y);
    }

    public static Vector endOf(Line line) {
        return ofRaw(line.x + line.dx, line.y + line.dy);
    }

    public static int raw(double units) {
        return (int) Math.round(units * UNIT);
    }

    public Vector plus(Vector other) {
        return new Vector(x + other.x, y + other.y);
    }

    public Vector minus(Vector other) {
        return new Vector(x - other.x, y - other.y);
    }

    public Vector times(double factor) {
        return new Vector(x * factor, y * factor);
    }

    public double dot(Vector other) {
        return x * other.x + y * other.y;
    }

    public double length() {
        return StrictMath.sqrt(dot(this));
    }

    public double distanceTo(Vector other) {
        return minus(other).length();
    }

    /** The distance to the nearest point of a line. */
    public double distanceTo(Line line) {
        Vector along = Vector.ofRaw(line.dx, line.dy);
        Vector offset = minus(startOf(line));
        double part = Math.max(0, Math.min(1, offset.dot(along) / Math.max(1e-9, along.dot(along))));
        return offset.distanceTo(along.times(part));
    }

    /** Of length 1, or zero for zero. */
    public Vector unit() {
        double length = length();
        return length == 0 ? ZERO : new Vector(x / length, y / length);
    }

    /** A quarter turn clockwise. */
    public Vector right() {
        return new Vector(y, -x);
    }

    /** In 1/65536 of a circle, counter-clockwise from east. */
    public int bearing() {
        Vector unit = unit();
        return Angles.bearing(raw(64 * unit.x), raw(64 * unit.y)) >>> 16;
    }
}
