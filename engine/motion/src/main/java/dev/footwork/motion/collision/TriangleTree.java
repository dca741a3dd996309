package dev.footwork.motion.collision;

import java.util.Arrays;

/** Triangles with their face numbers, stored in the order of the tree that finds them. */
final class TriangleTree {
    private final double[] triangles;
    private final int[] faces;
    private final BoxTree tree;

    /** Takes over {@code triangles} and sorts them in place, since a copy would double a large level's memory. */
    TriangleTree(double[] triangles, int[] numbers) {
        this.triangles = triangles;
        tree = new BoxTree(triangles, Triangles.BOUNDS, Triangles.STRIDE, numbers.length);
        faces = Arrays.stream(tree.order).map(from -> numbers[from]).toArray();
        var placed = new boolean[faces.length];
        var held = new double[Triangles.STRIDE];
        for (int first = 0; first < faces.length; first++) {
            System.arraycopy(triangles, first * Triangles.STRIDE, held, 0, Triangles.STRIDE);
            for (int to = first; !placed[to]; to = tree.order[to]) {
                int from = tree.order[to];
                System.arraycopy(
                        from == first ? held : triangles,
                        from == first ? 0 : from * Triangles.STRIDE,
                        triangles,
                        to * Triangles.STRIDE,
                        Triangles.STRIDE);
                placed[to] = true;
            }
        }
    }

    int size() {
        return faces.length;
    }

    Region bounds() {
        return faces.length == 0 ? new Region() : tree.bounds();
    }

    /** Visits the triangles that have a face number. */
    void forEachFace(Shape.TriangleVisitor visitor) {
        var a = new Vec3();
        var b = new Vec3();
        var c = new Vec3();
        for (int i = 0; i < faces.length; i++) {
            int at = i * Triangles.STRIDE;
            if (faces[i] >= 0) {
                visitor.visit(a.load(triangles, at), b.load(triangles, at + 3), c.load(triangles, at + 6));
            }
        }
    }

    void collect(Region region, Patch out) {
        for (int leaf = tree.nextLeaf(0, region); leaf >= 0; leaf = tree.nextLeaf(leaf + 1, region)) {
            for (int i = tree.firstPlace(leaf); i < tree.endPlace(leaf); i++) {
                if (tree.mayTouch(i, region)) {
                    out.addLocal(triangles, i * Triangles.STRIDE, faces[i]);
                }
            }
        }
    }

    /** The face nearest to the centre of {@code spot}, which is grown until it holds one. */
    int nearestFace(Region spot, Gap pointGap) {
        Vec3 point = spot.centre;
        for (double reach = 0x1p-20; reach < Double.POSITIVE_INFINITY; reach *= 16) {
            spot.half.set(reach, reach, reach);
            spot.update(false);
            double nearest = reach;
            int face = -1;
            for (int leaf = tree.nextLeaf(0, spot); leaf >= 0; leaf = tree.nextLeaf(leaf + 1, spot)) {
                for (int i = tree.firstPlace(leaf); i < tree.endPlace(leaf); i++) {
                    double distance = pointGap.toTriangle(triangles, i * Triangles.STRIDE, point.x, point.y, point.z);
                    if (distance < nearest) {
                        nearest = distance;
                        face = faces[i];
                    }
                }
            }
            if (face >= 0) {
                return face;
            }
        }
        return -1;
    }
}
