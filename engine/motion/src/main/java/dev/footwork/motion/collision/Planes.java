package dev.footwork.motion.collision;

import java.util.Arrays;

/** A few half-spaces, and the nearest point that lies in all of them: a slide, a way out, or what holds a body up. */
final class Planes {
    static final int CAPACITY = 12;

    private static final double PARALLEL = 1e-12;

    private final Vec3[] normals = new Vec3[CAPACITY];
    private final double[] offsets = new double[CAPACITY];
    private final Vec3 start = new Vec3();
    private final Vec3 crease = new Vec3();
    private final Vec3 inward = new Vec3();
    private int count;
    private double slack;

    Planes() {
        Arrays.setAll(normals, i -> new Vec3());
    }

    void clear() {
        count = 0;
    }

    int count() {
        return count;
    }

    /** Demands {@code normal . point >= offset}, for a unit normal. A plane that is known already takes no room. */
    void add(Vec3 normal, double offset) {
        for (int i = 0; i < count; i++) {
            if (normals[i].dot(normal) > 1 - PARALLEL) {
                normals[i].set(normal);
                offsets[i] = Math.max(offsets[i], offset);
                return;
            }
        }
        if (count < CAPACITY) {
            normals[count].set(normal);
            offsets[count++] = offset;
        }
    }

    /**
     * Moves {@code point} the shortest way into all half-spaces. If a plane is broken by the answer for the planes
     * before it, the new answer lies in that plane; so the search goes down from space to a plane, a line and a point.
     *
     * @return false if they have no point in common; then {@code point} is zero
     */
    boolean confine(Vec3 point) {
        start.set(point);
        slack = 1e-12 * (Math.abs(point.x) + Math.abs(point.y) + Math.abs(point.z));
        for (int i = 0; i < count; i++) {
            slack += 1e-9 * Math.abs(offsets[i]);
        }
        for (int i = 0; i < count; i++) {
            if (shortfall(i, point) > slack && !confineToPlane(i, point)) {
                point.set(0, 0, 0);
                return false;
            }
        }
        return true;
    }

    /** The direction in which the planes push back against a weight; zero if they do not. */
    Vec3 support(Vec3 out) {
        confine(out.set(0, -1, 0));
        return out.add(0, 1, 0).normalize();
    }

    private boolean confineToPlane(int plane, Vec3 point) {
        point.set(start).addScaled(normals[plane], shortfall(plane, start));
        for (int j = 0; j < plane; j++) {
            if (shortfall(j, point) > slack && !confineToCrease(plane, j, point)) {
                return false;
            }
        }
        return true;
    }

    private boolean confineToCrease(int plane, int second, Vec3 point) {
        crease.setCross(normals[plane], normals[second]);
        double square = crease.dot(crease);
        if (square < PARALLEL) {
            return false;
        }
        point.set(start).addScaled(normals[plane], shortfall(plane, start));
        point.addScaled(inward.setCross(crease, normals[plane]), shortfall(second, point) / square);
        double forced = 0;
        for (int k = 0; k < second; k++) {
            if (shortfall(k, point) > slack) {
                double rate = normals[k].dot(crease);
                if (rate * rate < PARALLEL * square || rate * forced < 0) {
                    return false;
                }
                forced = rate;
                point.addScaled(crease, shortfall(k, point) / rate);
            }
        }
        return true;
    }

    private double shortfall(int plane, Vec3 point) {
        return offsets[plane] - normals[plane].dot(point);
    }
}
