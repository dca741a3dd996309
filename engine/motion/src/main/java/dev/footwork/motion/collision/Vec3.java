package dev.footwork.motion.collision;

import dev.footwork.core.Snapshot;

/** A mutable vector. Its owner reuses it, so copy the numbers to keep them. */
public final class Vec3 {
    public double x;
    public double y;
    public double z;

    /** The zero vector. */
    public Vec3() {}

    public Vec3 set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    public Vec3 set(Vec3 other) {
        return set(other.x, other.y, other.z);
    }

    public Vec3 add(double dx, double dy, double dz) {
        return set(x + dx, y + dy, z + dz);
    }

    /** Adds {@code other} times {@code factor}. */
    public Vec3 addScaled(Vec3 other, double factor) {
        return add(other.x * factor, other.y * factor, other.z * factor);
    }

    public Vec3 scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    /** Makes the length 1. The zero vector stays as it is. */
    public Vec3 normalize() {
        double length = length();
        return length > 0 ? set(x / length, y / length, z / length) : this;
    }

    public double dot(Vec3 other) {
        return dot(other.x, other.y, other.z);
    }

    public double dot(double ox, double oy, double oz) {
        return x * ox + y * oy + z * oz;
    }

    public double length() {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** The length without y. */
    public double horizontalLength() {
        return Math.sqrt(x * x + z * z);
    }

    public void writeState(Snapshot out) {
        out.putDouble(x);
        out.putDouble(y);
        out.putDouble(z);
    }

    public void readState(Snapshot in) {
        set(in.getDouble(), in.getDouble(), in.getDouble());
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }

    Vec3 setCross(Vec3 a, Vec3 b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    Vec3 load(double[] from, int at) {
        return set(from[at], from[at + 1], from[at + 2]);
    }

    void store(double[] into, int at) {
        into[at] = x;
        into[at + 1] = y;
        into[at + 2] = z;
    }
}
