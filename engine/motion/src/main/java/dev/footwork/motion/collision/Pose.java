package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;

/** A rotation followed by a translation. The matrix is always derived from the quaternion, which is the state. */
final class Pose {
    final Vec3 position = new Vec3();
    final Vec3 axisX = new Vec3().set(1, 0, 0);
    final Vec3 axisY = new Vec3().set(0, 1, 0);
    final Vec3 axisZ = new Vec3().set(0, 0, 1);
    private double qx;
    private double qy;
    private double qz;
    private double qw = 1;
    private boolean turned;

    boolean isTurned() {
        return turned;
    }

    boolean isIdentity() {
        return !turned && position.x == 0 && position.y == 0 && position.z == 0;
    }

    boolean sameAs(Pose other) {
        boolean samePlace =
                position.x == other.position.x && position.y == other.position.y && position.z == other.position.z;
        return samePlace && qx == other.qx && qy == other.qy && qz == other.qz && qw == other.qw;
    }

    void set(Pose other) {
        position.set(other.position);
        setRotation(other);
    }

    void setRotation(Pose other) {
        setUnit(other.qx, other.qy, other.qz, other.qw);
    }

    void setRotation(double x, double y, double z, double w) {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        if (!(length > 0 && length < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("a rotation must be a finite quaternion other than 0");
        }
        setUnit(x / length, y / length, z / length, w / length);
    }

    void setYaw(double degrees) {
        setRotation(0, PortableMath.sinDegrees(degrees / 2), 0, PortableMath.cosDegrees(degrees / 2));
    }

    /** Adds a rotation about an axis of the world, given as a quaternion of any length. */
    void turn(double x, double y, double z, double w) {
        setRotation(
                w * qx + x * qw + y * qz - z * qy,
                w * qy - x * qz + y * qw + z * qx,
                w * qz + x * qy - y * qx + z * qw,
                w * qw - x * qx - y * qy - z * qz);
    }

    Vec3 rotate(Vec3 v) {
        return turned
                ? v.set(
                        axisX.x * v.x + axisY.x * v.y + axisZ.x * v.z,
                        axisX.y * v.x + axisY.y * v.y + axisZ.y * v.z,
                        axisX.z * v.x + axisY.z * v.y + axisZ.z * v.z)
                : v;
    }

    Vec3 unrotate(Vec3 v) {
        return turned ? v.set(axisX.dot(v), axisY.dot(v), axisZ.dot(v)) : v;
    }

    Vec3 toWorld(Vec3 point) {
        return rotate(point).addScaled(position, 1);
    }

    Vec3 toLocal(Vec3 point) {
        return unrotate(point.addScaled(position, -1));
    }

    /** The half sizes of the upright box round a rotated one. */
    Vec3 rotateExtent(Vec3 half) {
        return half.set(
                reach(axisX.x, axisY.x, axisZ.x, half),
                reach(axisX.y, axisY.y, axisZ.y, half),
                reach(axisX.z, axisY.z, axisZ.z, half));
    }

    Vec3 unrotateExtent(Vec3 half) {
        return half.set(
                reach(axisX.x, axisX.y, axisX.z, half),
                reach(axisY.x, axisY.y, axisY.z, half),
                reach(axisZ.x, axisZ.y, axisZ.z, half));
    }

    void writeState(Snapshot out) {
        position.writeState(out);
        out.putDouble(qx);
        out.putDouble(qy);
        out.putDouble(qz);
        out.putDouble(qw);
    }

    void readState(Snapshot in) {
        position.readState(in);
        setUnit(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble());
    }

    private static double reach(double x, double y, double z, Vec3 half) {
        return half.dot(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    private void setUnit(double x, double y, double z, double w) {
        qx = x;
        qy = y;
        qz = z;
        qw = w;
        turned = x != 0 || y != 0 || z != 0;
        axisX.set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
        axisY.set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
        axisZ.set(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
    }
}
