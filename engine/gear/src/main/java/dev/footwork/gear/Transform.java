package dev.footwork.gear;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Vec3;

/** A mutable position and rotation. As for a character, -Z is forward, +X is right and +Y is up. */
public final class Transform {
    private double x;
    private double y;
    private double z;
    private double qx;
    private double qy;
    private double qz;
    private double qw = 1;

    /** At the origin, not turned. */
    public Transform() {}

    /** A new transform at a point, not turned. */
    public static Transform at(double x, double y, double z) {
        return new Transform().setPosition(x, y, z);
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double z() {
        return z;
    }

    /** With {@link #qy}, {@link #qz} and {@link #qw}, the rotation as a unit quaternion. */
    public double qx() {
        return qx;
    }

    public double qy() {
        return qy;
    }

    public double qz() {
        return qz;
    }

    public double qw() {
        return qw;
    }

    public Transform set(Transform other) {
        return setPosition(other.x, other.y, other.z).putRotation(other.qx, other.qy, other.qz, other.qw);
    }

    public Transform setPosition(double x, double y, double z) {
        if (!Double.isFinite(x + y + z)) {
            throw new IllegalArgumentException("a position must be finite, but is " + x + ", " + y + ", " + z);
        }
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    /** Sets the rotation to a quaternion of any length but 0. */
    public Transform setRotation(double x, double y, double z, double w) {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        if (!(length > 0 && Double.isFinite(length))) {
            throw new IllegalArgumentException(
                    "a rotation must be finite and not zero, but is " + x + ", " + y + ", " + z + ", " + w);
        }
        return putRotation(x / length, y / length, z / length, w / length);
    }

    /** Sets the rotation in degrees: yaw to the left, then pitch up, then roll to the right. */
    public Transform setAngles(double yaw, double pitch, double roll) {
        return putRotation(0, 0, 0, 1).turn(yaw, pitch, roll);
    }

    /** Turns about its own axes, in the order of {@link #setAngles}. */
    public Transform turn(double yaw, double pitch, double roll) {
        return turnBy(0, PortableMath.sinDegrees(yaw / 2), 0, PortableMath.cosDegrees(yaw / 2))
                .turnBy(PortableMath.sinDegrees(pitch / 2), 0, 0, PortableMath.cosDegrees(pitch / 2))
                .turnBy(0, 0, -PortableMath.sinDegrees(roll / 2), PortableMath.cosDegrees(roll / 2));
    }

    /** Moves along its own axes. */
    public Transform move(double dx, double dy, double dz) {
        double tx = 2 * (qy * dz - qz * dy);
        double ty = 2 * (qz * dx - qx * dz);
        double tz = 2 * (qx * dy - qy * dx);
        return setPosition(
                x + (dx + qw * tx + qy * tz - qz * ty),
                y + (dy + qw * ty + qz * tx - qx * tz),
                z + (dz + qw * tz + qx * ty - qy * tx));
    }

    /** Becomes the transform of something that has {@code local} within this one. */
    public Transform append(Transform local) {
        return move(local.x, local.y, local.z).turnBy(local.qx, local.qy, local.qz, local.qw);
    }

    /** Becomes the transform that undoes this one. */
    public Transform invert() {
        double fromX = x;
        double fromY = y;
        double fromZ = z;
        return putRotation(-qx, -qy, -qz, qw).setPosition(0, 0, 0).move(-fromX, -fromY, -fromZ);
    }

    /** Changes a direction from its own axes to the outer ones. */
    public Vec3 rotate(Vec3 vector) {
        double tx = 2 * (qy * vector.z - qz * vector.y);
        double ty = 2 * (qz * vector.x - qx * vector.z);
        double tz = 2 * (qx * vector.y - qy * vector.x);
        return vector.add(qw * tx + qy * tz - qz * ty, qw * ty + qz * tx - qx * tz, qw * tz + qx * ty - qy * tx);
    }

    /** Changes a point from its own axes to the outer ones. */
    public Vec3 apply(Vec3 point) {
        return rotate(point).add(x, y, z);
    }

    /** The unit vector that it faces along. */
    public Vec3 forward(Vec3 out) {
        return rotate(out.set(0, 0, -1));
    }

    @Override
    public String toString() {
        return "at (" + x + ", " + y + ", " + z + ") turned (" + qx + ", " + qy + ", " + qz + ", " + qw + ")";
    }

    /** Sets the rotation from where two perpendicular unit vectors, +X and +Y, end up. */
    Transform setAxes(Vec3 right, Vec3 up) {
        double backX = right.y * up.z - right.z * up.y;
        double backY = right.z * up.x - right.x * up.z;
        double backZ = right.x * up.y - right.y * up.x;
        // Each form is the quaternion times one of its own components. The largest one is safe to divide by.
        double trace = right.x + up.y + backZ;
        if (trace > 0) {
            return setRotation(up.z - backY, backX - right.z, right.y - up.x, 1 + trace);
        }
        if (right.x >= up.y && right.x >= backZ) {
            return setRotation(1 + 2 * right.x - trace, up.x + right.y, backX + right.z, up.z - backY);
        }
        if (up.y >= backZ) {
            return setRotation(up.x + right.y, 1 + 2 * up.y - trace, backY + up.z, backX - right.z);
        }
        return setRotation(backX + right.z, backY + up.z, 1 + 2 * backZ - trace, right.y - up.x);
    }

    void writeState(Snapshot out) {
        out.putDouble(x);
        out.putDouble(y);
        out.putDouble(z);
        out.putDouble(qx);
        out.putDouble(qy);
        out.putDouble(qz);
        out.putDouble(qw);
    }

    void readState(Snapshot in) {
        setPosition(in.getDouble(), in.getDouble(), in.getDouble());
        putRotation(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble());
    }

    private Transform turnBy(double bx, double by, double bz, double bw) {
        return setRotation(
                qw * bx + qx * bw + qy * bz - qz * by,
                qw * by - qx * bz + qy * bw + qz * bx,
                qw * bz + qx * by - qy * bx + qz * bw,
                qw * bw - qx * bx - qy * by - qz * bz);
    }

    private Transform putRotation(double x, double y, double z, double w) {
        qx = x;
        qy = y;
        qz = z;
        qw = w;
        return this;
    }
}
