package dev.footwork.motion.collision;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Triangles under a tree. A convex solid collides by its triangles too; its planes only say what is inside it. */
final class Mesh extends Shape {
    private final double[] triangles;
    private final int[] faces;
    private final BoxTree tree;
    private final List<Solid> solids;
    private final BoxTree solidTree;
    private final int dropped;

    /** The bounds and planes of one convex solid. */
    static final class Solid {
        private final double[] box = new double[6];
        private final double[] planes;

        Solid(double[] triangles, int first, int end) {
            planes = new double[4 * (end - first)];
            BoxTree.empty(box, 0);
            for (int i = first; i < end; i++) {
                int at = i * Triangles.STRIDE;
                BoxTree.include(box, 0, triangles, at + Triangles.BOUNDS);
                System.arraycopy(triangles, at + Triangles.NORMAL, planes, 4 * (i - first), 3);
                planes[4 * (i - first) + 3] = -Triangles.height(triangles, at, 0, 0, 0);
            }
        }

        boolean holds(Vec3 point) {
            for (int i = 0; i < planes.length; i += 4) {
                if (point.dot(planes[i], planes[i + 1], planes[i + 2]) > planes[i + 3]) {
                    return false;
                }
            }
            return true;
        }
    }

    Mesh(double[] unsorted, int[] numbers, List<Solid> solids, int dropped) {
        this.solids = List.copyOf(solids);
        this.dropped = dropped;
        tree = new BoxTree(unsorted, Triangles.BOUNDS, Triangles.STRIDE, numbers.length);
        triangles = new double[numbers.length * Triangles.STRIDE];
        faces = new int[numbers.length];
        for (int i = 0; i < faces.length; i++) {
            int from = tree.order[i];
            System.arraycopy(unsorted, from * Triangles.STRIDE, triangles, i * Triangles.STRIDE, Triangles.STRIDE);
            faces[i] = numbers[from];
        }
        double[] boxes = solids.stream()
                .flatMapToDouble(solid -> Arrays.stream(solid.box))
                .toArray();
        solidTree = new BoxTree(boxes, 0, 6, solids.size());
    }

    @Override
    public int triangleCount() {
        return faces.length;
    }

    @Override
    public int droppedTriangles() {
        return dropped;
    }

    @Override
    public int solidCount() {
        return solids.size();
    }

    @Override
    public Region bounds() {
        return faces.length == 0 ? new Region() : tree.bounds();
    }

    @Override
    public void forEachTriangle(TriangleVisitor visitor) {
        var a = new Vec3();
        var b = new Vec3();
        var c = new Vec3();
        for (int at = 0; at < triangles.length; at += Triangles.STRIDE) {
            visitor.visit(a.load(triangles, at), b.load(triangles, at + 3), c.load(triangles, at + 6));
        }
    }

    @Override
    void collect(Region region, Patch out) {
        for (int leaf = tree.nextLeaf(0, region); leaf >= 0; leaf = tree.nextLeaf(leaf + 1, region)) {
            for (int i = tree.firstPlace(leaf); i < tree.endPlace(leaf); i++) {
                if (region.touches(triangles, i * Triangles.STRIDE + Triangles.BOUNDS)) {
                    out.addLocal(triangles, i * Triangles.STRIDE, faces[i]);
                }
            }
        }
    }

    @Override
    double @Nullable [] solidAt(Region spot) {
        for (int leaf = solidTree.nextLeaf(0, spot); leaf >= 0; leaf = solidTree.nextLeaf(leaf + 1, spot)) {
            for (int i = solidTree.firstPlace(leaf); i < solidTree.endPlace(leaf); i++) {
                Solid solid = solids.get(solidTree.order[i]);
                if (solid.holds(spot.centre)) {
                    return solid.planes;
                }
            }
        }
        return null;
    }
}
