package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;

/**
 * The signed distance from a body to one item of a {@link Patch}, with its gradient. It is a convex function of the
 * body's position, which is all that sweeps, overlaps and the way out of overlaps rely on.
 *
 * <p>A gap of -d means that the same body, thinner by d on every side, just touches. For a capsule that is ordinary
 * distance. For a box it is the largest difference along an axis, so its gradient is not of unit length. Measured in any
 * other way, a box's corner could sink between two triangles of one wall and catch on the second.
 */
final class Gap {
    /** The direction in which the gap grows. */
    final Vec3 gradient = new Vec3();
    /** Whether the last measure was to the inside of a face, rather than to an edge or a corner. */
    boolean onFace;

    /** The body is a box of these half sizes, grown by a sphere. One or both of core and rounding are 0. */
    double coreAcross;

    double coreUpright;
    double rounding;

    private double best;

    /** Half sizes 0 make a point. */
    void setBody(boolean round, double halfWidth, double halfHeight) {
        rounding = round ? halfWidth : 0;
        coreAcross = halfWidth - rounding;
        coreUpright = halfHeight - rounding;
    }

    /** How far the body reaches from its centre along a unit vector. */
    double reach(double nx, double ny, double nz) {
        return rounding + coreUpright * Math.abs(ny) + coreAcross * (Math.abs(nx) + Math.abs(nz));
    }

    /** The distance along a unit vector that one unit of gap stands for. */
    double scale(double nx, double ny, double nz) {
        return coreAcross == 0 ? 1 : Math.abs(nx) + Math.abs(ny) + Math.abs(nz);
    }

    /** The gap to an item, for the body with its centre at (x, y, z). */
    double to(Patch patch, int item, double x, double y, double z) {
        int at = item * Triangles.STRIDE;
        return patch.faces[item] == Patch.BODY ? toBody(patch.data, at, x, y, z) : toTriangle(patch.data, at, x, y, z);
    }

    double toTriangle(double[] t, int at, double x, double y, double z) {
        return coreAcross == 0 ? capsuleToTriangle(t, at, x, y, z) : boxToTriangle(t, at, x, y, z);
    }

    private double capsuleToTriangle(double[] t, int at, double x, double y, double z) {
        double height = Triangles.height(t, at, x, y, z);
        double side = height < 0 ? -1 : 1;
        double ny = side * t[at + Triangles.NORMAL + 1];
        double clear = side * height - coreUpright * Math.abs(ny);
        double nearest = clear >= 0 ? (ny > 0 ? -coreUpright : coreUpright) : -side * height / ny;
        onFace = Triangles.covers(t, at, x, y + nearest, z);
        if (!onFace) {
            best = Double.POSITIVE_INFINITY;
            coreToEdge(t, at, at + 3, x, y, z);
            coreToEdge(t, at + 3, at + 6, x, y, z);
            coreToEdge(t, at + 6, at, x, y, z);
            double distance = Math.sqrt(best);
            if (distance > 1e-9 * rounding) {
                gradient.scale(1 / distance);
                return distance - rounding;
            }
            clear = 0;
        }
        gradient.set(side * t[at + Triangles.NORMAL], ny, side * t[at + Triangles.NORMAL + 2]);
        return clear - rounding;
    }

    /** Keeps the shortest offset from an edge to the capsule's upright core, and its square in {@link #best}. */
    private void coreToEdge(double[] t, int from, int to, double x, double y, double z) {
        double px = x - t[from];
        double py = y - t[from + 1];
        double pz = z - t[from + 2];
        double ex = t[to] - t[from];
        double ey = t[to + 1] - t[from + 1];
        double ez = t[to + 2] - t[from + 2];
        double flat = ex * ex + ez * ez;
        double across = px * ex + pz * ez;
        double along = share(across, flat);
        double dy = py - along * ey;
        if (Math.abs(dy) > coreUpright) {
            double end = dy > 0 ? py - coreUpright : py + coreUpright;
            along = share(across + end * ey, flat + ey * ey);
            dy = py - along * ey;
        }
        dy -= PortableMath.clamp(dy, -coreUpright, coreUpright);
        double dx = px - along * ex;
        double dz = pz - along * ez;
        double square = dx * dx + dy * dy + dz * dz;
        if (square < best) {
            best = square;
            gradient.set(dx, dy, dz);
        }
    }

    private static double share(double part, double whole) {
        return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
    }

    /** The widest separation along the thirteen axes that can separate a box from a triangle. */
    private double boxToTriangle(double[] t, int at, double x, double y, double z) {
        best = Double.NEGATIVE_INFINITY;
        separate(t, at, x, y, z, 1, 0, 0);
        separate(t, at, x, y, z, 0, 0, 1);
        separate(t, at, x, y, z, 0, 1, 0);
        for (int corner = 0; corner < 9; corner += 3) {
            int from = at + corner;
            int to = at + (corner + 3) % 9;
            double ex = t[to] - t[from];
            double ey = t[to + 1] - t[from + 1];
            double ez = t[to + 2] - t[from + 2];
            separate(t, at, x, y, z, 0, ez, -ey);
            separate(t, at, x, y, z, -ez, 0, ex);
            separate(t, at, x, y, z, ey, -ex, 0);
        }
        double byEdges = best;
        best -= 1e-9 * coreAcross; // The face wins a tie.
        onFace = separate(
                t, at, x, y, z, t[at + Triangles.NORMAL], t[at + Triangles.NORMAL + 1], t[at + Triangles.NORMAL + 2]);
        return onFace ? best : byEdges;
    }

    private boolean separate(double[] t, int at, double x, double y, double z, double ax, double ay, double az) {
        double size = Math.abs(ax) + Math.abs(ay) + Math.abs(az);
        if (size < 1e-9 * coreAcross && size < 0.5) {
            return false;
        }
        double a = ax * (x - t[at]) + ay * (y - t[at + 1]) + az * (z - t[at + 2]);
        double b = ax * (x - t[at + 3]) + ay * (y - t[at + 4]) + az * (z - t[at + 5]);
        double c = ax * (x - t[at + 6]) + ay * (y - t[at + 7]) + az * (z - t[at + 8]);
        double ahead = a < b ? (a < c ? a : c) : (b < c ? b : c);
        double behind = -(a > b ? (a > c ? a : c) : (b > c ? b : c));
        double separation = (ahead >= behind ? ahead : behind) - reach(ax, ay, az);
        if (separation <= best * size) {
            return false;
        }
        best = separation / size;
        gradient.set(ax, ay, az).scale((ahead >= behind ? 1 : -1) / size);
        return true;
    }

    /** Two upright bodies add up to one rounded box. */
    private double toBody(double[] t, int at, double x, double y, double z) {
        double dx = x - t[at];
        double dy = y - t[at + 1];
        double dz = z - t[at + 2];
        double outX = Math.abs(dx) - coreAcross - t[at + Patch.CORE];
        double outY = Math.abs(dy) - coreUpright - t[at + Patch.CORE + 1];
        double outZ = Math.abs(dz) - coreAcross - t[at + Patch.CORE + 2];
        double distance = gradient.set(Math.max(outX, 0), Math.max(outY, 0), Math.max(outZ, 0))
                .length();
        if (distance > 0) {
            gradient.scale(1 / distance);
        } else {
            distance = Math.max(outX, Math.max(outY, outZ));
            gradient.set(distance == outX ? 1 : 0, 0, distance != outX && distance == outZ ? 1 : 0);
            gradient.y = 1 - gradient.x - gradient.z;
        }
        gradient.set(
                dx < 0 ? -gradient.x : gradient.x,
                dy < 0 ? -gradient.y : gradient.y,
                dz < 0 ? -gradient.z : gradient.z);
        onFace = true;
        return distance - rounding - t[at + Patch.ROUNDING];
    }
}
