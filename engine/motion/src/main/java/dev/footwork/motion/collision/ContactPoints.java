package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;

/** Finds the point of an item that a body touches. Sweeps give only a normal, and most of them need no more. */
final class ContactPoints {
    /** Six cuts give a triangle at most nine corners; rounding may add a few. */
    private static final int MAX_CORNERS = 16;

    private final Gap gap;
    private final Gap pointGap = new Gap();
    private double[] polygon = new double[3 * MAX_CORNERS];
    private double[] spare = new double[3 * MAX_CORNERS];
    private int corners;

    ContactPoints(Gap gap) {
        this.gap = gap;
    }

    /** Sets the point of a hit, for the gap's body with its centre where the sweep stopped. */
    void find(Patch patch, int item, Vec3 centre, boolean onFace, Hit hit) {
        Vec3 point = hit.point;
        double noise = 1e-6 * (gap.rounding + gap.coreAcross);
        if (onFace) {
            // A corner, the middle of a side, or the tip of a capsule: mostly, that lies on the item.
            furthestAgainst(hit.normal, gap.rounding, centre, point);
            double miss = pointGap.to(patch, item, point.x, point.y, point.z);
            if (miss < noise || patch.faces[item] == Patch.BODY) {
                point.addScaled(pointGap.gradient, miss < noise ? 0 : -miss);
                return;
            }
        }
        double distance = gap.to(patch, item, centre.x, centre.y, centre.z);
        furthestAgainst(gap.gradient, distance + gap.rounding, centre, point);
        if (gap.rounding == 0 || side(gap.gradient.y) == 0) {
            double across = gap.rounding == 0 ? gap.coreAcross + distance : 0;
            double upright = gap.coreUpright + (gap.rounding == 0 ? distance : 0);
            Vec3 middle = gap.rounding == 0 ? centre : point;
            middleOfPartWithin(patch.data, item * Triangles.STRIDE, middle, across + noise, upright + noise, point);
        }
    }

    private void furthestAgainst(Vec3 normal, double beyondCore, Vec3 centre, Vec3 out) {
        out.set(centre)
                .addScaled(normal, -beyondCore)
                .add(
                        -gap.coreAcross * side(normal.x),
                        -gap.coreUpright * side(normal.y),
                        -gap.coreAcross * side(normal.z));
    }

    /** Cuts a triangle down to a box, and gives the middle of what is left, if anything is. */
    private void middleOfPartWithin(double[] t, int at, Vec3 centre, double across, double upright, Vec3 out) {
        for (int i = 0; i < 9; i += 3) {
            polygon[i] = t[at + i] - centre.x;
            polygon[i + 1] = t[at + i + 1] - centre.y;
            polygon[i + 2] = t[at + i + 2] - centre.z;
        }
        corners = 3;
        for (int axis = 0; axis < 3; axis++) {
            cut(axis, 1, axis == 1 ? upright : across);
            cut(axis, -1, axis == 1 ? upright : across);
        }
        if (corners > 0) {
            out.set(centre);
            for (int i = 0; i < 3 * corners; i += 3) {
                out.add(polygon[i] / corners, polygon[i + 1] / corners, polygon[i + 2] / corners);
            }
        }
    }

    private void cut(int axis, int sign, double limit) {
        double[] kept = spare;
        int count = 0;
        for (int i = 0; i < corners && count + 2 <= MAX_CORNERS; i++) {
            int from = 3 * i;
            int to = i + 1 == corners ? 0 : from + 3;
            double before = sign * polygon[from + axis] - limit;
            double after = sign * polygon[to + axis] - limit;
            if (before <= 0) {
                System.arraycopy(polygon, from, kept, 3 * count++, 3);
            }
            if ((before <= 0) != (after <= 0)) {
                double share = PortableMath.clamp(before / (before - after), 0, 1);
                for (int k = 0; k < 3; k++) {
                    kept[3 * count + k] = polygon[from + k] + share * (polygon[to + k] - polygon[from + k]);
                }
                count++;
            }
        }
        spare = polygon;
        polygon = kept;
        corners = count;
    }

    private static int side(double component) {
        return component > 1e-7 ? 1 : component < -1e-7 ? -1 : 0;
    }
}
