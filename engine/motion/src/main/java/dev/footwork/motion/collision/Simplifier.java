package dev.footwork.motion.collision;

import java.util.Arrays;

/**
 * Covers the same surface with fewer triangles, so that a step costs the same however finely its flat parts are cut. A
 * vertex inside a plane, or on a straight crease or border, slides into a neighbour. No crack opens, since all
 * triangles at a vertex move together.
 */
final class Simplifier {
    private static final int MAX_FAN = 24;
    private static final int MAX_PASSES = 64;
    /** What counts as flat: the rounding of a float, in which most levels are saved. */
    private static final double FLOAT_ROUNDING = 0x1p-22;
    /** Far from the origin that would be too coarse, so it is also at most this share of the vertex's slide. */
    private static final double LARGEST_BEND = 1e-4;

    private final WeldedMesh mesh;
    private final int[] corners = new int[MAX_FAN];
    /** For each triangle of the fan: its other two corners, seen from the vertex, and its normal. */
    private final Vec3[] starts = vectors(MAX_FAN);

    private final Vec3[] ends = vectors(MAX_FAN);
    private final Vec3[] normals = vectors(MAX_FAN);
    /** The edges from the vertex that do not lie between two triangles of one plane. */
    private final Vec3[] creases = new Vec3[2 * MAX_FAN];

    private final Vec3 origin = new Vec3();
    private final Vec3 zero = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Vec3 cross = new Vec3();
    private int size;
    private int creaseCount;

    private Simplifier(WeldedMesh mesh) {
        this.mesh = mesh;
    }

    /** A pass leaves the neighbours of what it removes to the next, so that the triangles grow evenly. */
    static void simplify(WeldedMesh mesh) {
        var simplifier = new Simplifier(mesh);
        var duePass = new byte[mesh.vertexLimit()];
        boolean changed = true;
        for (int pass = 0; pass < MAX_PASSES && changed; pass++) {
            changed = false;
            for (int vertex = 0; vertex < duePass.length; vertex++) {
                int target = duePass[vertex] == pass ? simplifier.findTarget(vertex) : -1;
                if (target >= 0) {
                    for (int i = 0; i < 2 * simplifier.size; i++) {
                        duePass[simplifier.neighbour(i)] = (byte) (pass + 1);
                    }
                    mesh.collapse(vertex, target);
                    changed = true;
                }
            }
        }
    }

    /** The neighbour into which the vertex can slide with the greatest gain, or -1. */
    private int findTarget(int vertex) {
        if (!loadFan(vertex)) {
            return -1;
        }
        int best = -1;
        double bestGain = 0;
        double grain = Double.POSITIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            grain = Math.min(grain, Math.min(starts[i].length(), ends[i].length()));
        }
        for (int i = 0; i < (creaseCount == 0 ? size : 2 * size); i++) {
            int candidate = neighbour(i);
            double gain = gain(candidate, i < size ? starts[i] : ends[i - size], grain);
            if (gain > bestGain) {
                bestGain = gain;
                best = candidate;
            }
        }
        return best;
    }

    /** Returns false if the vertex is a true corner of the surface. */
    private boolean loadFan(int vertex) {
        size = mesh.cornersAt(vertex, corners);
        mesh.position(vertex, origin);
        for (int i = 0; i < size; i++) {
            mesh.position(neighbour(i), starts[i]).addScaled(origin, -1);
            mesh.position(neighbour(size + i), ends[i]).addScaled(origin, -1);
            normals[i].setCross(starts[i], ends[i]).normalize();
        }
        creaseCount = 0;
        for (int i = 0; i < 2 * size; i++) {
            if (!liesInPlane(i)) {
                Vec3 crease = i < size ? starts[i] : ends[i - size];
                creases[creaseCount++] = crease;
                if (cross.setCross(crease, creases[0]).length() > 1e-3 * Math.abs(crease.dot(creases[0]))) {
                    return false;
                }
            }
        }
        return size > 1;
    }

    /** Whether a triangle that faces the same way lies across the edge to a neighbour. */
    private boolean liesInPlane(int edge) {
        int own = edge % size;
        for (int other = 0; other < size; other++) {
            if (neighbour(edge < size ? size + other : other) == neighbour(edge)
                    && normals[own].dot(normals[other]) > 1 - 1e-6) {
                return true;
            }
        }
        return false;
    }

    /** How much less a query of the size {@code grain} would meet after a slide; 0 if the surface would change. */
    private double gain(int target, Vec3 slide, double grain) {
        double rounding = Math.abs(origin.x) + Math.abs(origin.y) + Math.abs(origin.z) + slide.length();
        double flatness = Math.min(FLOAT_ROUNDING * rounding, LARGEST_BEND * grain);
        for (int i = 0; i < creaseCount; i++) {
            double span = first.set(creases[i]).addScaled(slide, -1).length();
            if (cross.setCross(creases[i], slide).length() > flatness * span) {
                return 0;
            }
        }
        double gain = 0;
        for (int i = 0; i < size; i++) {
            gain += exposure(zero, starts[i], ends[i], grain);
            if (neighbour(i) != target && neighbour(size + i) != target) {
                first.set(starts[i]).addScaled(slide, -1);
                second.set(ends[i]).addScaled(slide, -1);
                double area = cross.setCross(first, second).dot(normals[i]);
                boolean sound = area > 1e-3 * (first.dot(first) + second.dot(second));
                if (!sound || Math.abs(cross.dot(slide)) > flatness * area) {
                    return 0;
                }
                gain -= exposure(slide, starts[i], ends[i], grain);
            }
        }
        return gain;
    }

    /** The surface of a triangle's bounds, grown by the query: long, thin triangles are met by many that miss them. */
    private static double exposure(Vec3 a, Vec3 b, Vec3 c, double grain) {
        double x = spread(a.x, b.x, c.x) + grain;
        double y = spread(a.y, b.y, c.y) + grain;
        double z = spread(a.z, b.z, c.z) + grain;
        return x * y + y * z + z * x;
    }

    private static double spread(double a, double b, double c) {
        return (Math.abs(a - b) + Math.abs(b - c) + Math.abs(c - a)) / 2;
    }

    /** The fan's starts, and then its ends. */
    private int neighbour(int index) {
        return index < size ? mesh.vertex(corners[index], 1) : mesh.vertex(corners[index - size], 2);
    }

    private static Vec3[] vectors(int count) {
        var vectors = new Vec3[count];
        Arrays.setAll(vectors, i -> new Vec3());
        return vectors;
    }
}
