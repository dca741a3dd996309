package dev.footwork.quake.world;

/**
 * A mutable vector, as a {@link Collision} takes and gives them. Each operation rounds to {@code float} in the games' order,
 * so that a collision of your own can be as exact as they are, and returns this vector.
 */
public final class Vec {
    public float x;
    public float y;
    public float z;

    /** The zero vector. */
    public Vec() {}

    public Vec set(float newX, float newY, float newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    public Vec set(Vec other) {
        return set(other.x, other.y, other.z);
    }

    public Vec zero() {
        return set(0, 0, 0);
    }

    /** Drops z. */
    public Vec flatten() {
        return set(x, y, 0);
    }

    public Vec scale(float factor) {
        return set(x * factor, y * factor, z * factor);
    }

    /** Adds {@code other} times {@code factor}. */
    public Vec add(Vec other, float factor) {
        return set(x + other.x * factor, y + other.y * factor, z + other.z * factor);
    }

    /** Becomes the cross product of {@code a} and {@code b}. */
    public Vec cross(Vec a, Vec b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    /** Scales to length 1, by the reciprocal as the games do. Zero stays zero. */
    public Vec normalize() {
        float length = length();
        return length == 0 ? this : scale(1 / length);
    }

    public float dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public float length() {
        return (float) Math.sqrt(dot(this));
    }

    /** The length without z. */
    public float flatLength() {
        return (float) Math.sqrt(x * x + y * y);
    }

    public boolean isZero() {
        return x == 0 && y == 0 && z == 0;
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
