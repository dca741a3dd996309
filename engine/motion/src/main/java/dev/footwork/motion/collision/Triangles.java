package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;

/** The layout of a triangle in a flat array: three corners, the unit normal, and the bounds. */
final class Triangles {
    static final int NORMAL = 9;
    static final int BOUNDS = 12;
    static final int STRIDE = 18;

    /** Below this ratio of height to length, rounding decides the normal. */
    private static final double THINNEST = 1e-9;

    private Triangles() {}

    /** Fills in the normal and the bounds from the corners. Returns false for a triangle without area. */
    static boolean complete(double[] t, int at) {
        double ux = t[at + 3] - t[at];
        double uy = t[at + 4] - t[at + 1];
        double uz = t[at + 5] - t[at + 2];
        double vx = t[at + 6] - t[at];
        double vy = t[at + 7] - t[at + 1];
        double vz = t[at + 8] - t[at + 2];
        double nx = uy * vz - uz * vy;
        double ny = uz * vx - ux * vz;
        double nz = ux * vy - uy * vx;
        double area = PortableMath.length(nx, ny, nz);
        if (!(area > THINNEST * (ux * ux + uy * uy + uz * uz + vx * vx + vy * vy + vz * vz))) {
            return false;
        }
        t[at + NORMAL] = nx / area;
        t[at + NORMAL + 1] = ny / area;
        t[at + NORMAL + 2] = nz / area;
        updateBounds(t, at);
        return true;
    }

    static void updateBounds(double[] t, int at) {
        for (int i = at; i < at + 3; i++) {
            t[i + BOUNDS] = Math.min(t[i], Math.min(t[i + 3], t[i + 6]));
            t[i + BOUNDS + 3] = Math.max(t[i], Math.max(t[i + 3], t[i + 6]));
        }
    }

    /** How far a point lies on the side of the plane that the normal points to. */
    static double height(double[] t, int at, double x, double y, double z) {
        return t[at + NORMAL] * (x - t[at])
                + t[at + NORMAL + 1] * (y - t[at + 1])
                + t[at + NORMAL + 2] * (z - t[at + 2]);
    }

    /** Whether a point lies straight above or below the triangle, with a margin that closes the cracks of rounding. */
    static boolean covers(double[] t, int at, double x, double y, double z) {
        return insideEdge(t, at, at, at + 3, x, y, z)
                && insideEdge(t, at, at + 3, at + 6, x, y, z)
                && insideEdge(t, at, at + 6, at, x, y, z);
    }

    private static boolean insideEdge(double[] t, int at, int from, int to, double x, double y, double z) {
        double ex = t[to] - t[from];
        double ey = t[to + 1] - t[from + 1];
        double ez = t[to + 2] - t[from + 2];
        double px = x - t[from];
        double py = y - t[from + 1];
        double pz = z - t[from + 2];
        double side = t[at + NORMAL] * (ey * pz - ez * py)
                + t[at + NORMAL + 1] * (ez * px - ex * pz)
                + t[at + NORMAL + 2] * (ex * py - ey * px);
        return side >= -1e-10 * (ex * ex + ey * ey + ez * ez);
    }
}
