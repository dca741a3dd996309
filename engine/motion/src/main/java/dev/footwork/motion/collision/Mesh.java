package dev.footwork.motion.collision;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Triangles under a tree. A convex solid collides by its triangles too; its planes only say what is inside it. */
final class Mesh extends Shape {
    static final Mesh EMPTY = new Mesh(new double[0], new int[0], List.of(), 0);

    private final TriangleTree colliding;
    /** The given triangles that the {@link Simplifier} merged. They are kept to be drawn and to name what was hit. */
    private final TriangleTree replaced;

    private final int count;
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

    Mesh(double[] given, int[] numbers, List<Solid> solids, int dropped) {
        this.solids = List.copyOf(solids);
        this.dropped = dropped;
        count = numbers.length;
        var welded = new WeldedMesh(given, count);
        Simplifier.simplify(welded);
        colliding = remaining(welded, given, numbers);
        replaced = replaced(welded, given, numbers);
        double[] boxes = solids.stream()
                .flatMapToDouble(solid -> Arrays.stream(solid.box))
                .toArray();
        solidTree = new BoxTree(boxes, 0, 6, solids.size());
    }

    @Override
    public int triangleCount() {
        return count;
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
        return colliding.bounds();
    }

    @Override
    public void forEachTriangle(TriangleVisitor visitor) {
        colliding.forEachFace(visitor);
        replaced.forEachFace(visitor);
    }

    @Override
    void collect(Region region, Patch out) {
        colliding.collect(region, out);
    }

    /** How many triangles are left after merging. */
    int collidingCount() {
        return colliding.size();
    }

    /** The number of the given triangle under a point of a merged one. */
    int replacedFaceAt(Region spot, Gap pointGap) {
        return replaced.nearestFace(spot, pointGap);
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

    private static TriangleTree remaining(WeldedMesh welded, double[] given, int[] numbers) {
        int[] kept = IntStream.range(0, numbers.length)
                .filter(triangle -> !welded.isRemoved(triangle))
                .toArray();
        var triangles = new double[kept.length * Triangles.STRIDE];
        var faces = new int[kept.length];
        var corner = new Vec3();
        for (int i = 0; i < kept.length; i++) {
            int at = i * Triangles.STRIDE;
            System.arraycopy(given, kept[i] * Triangles.STRIDE, triangles, at, Triangles.STRIDE);
            faces[i] = welded.isChanged(kept[i]) ? Patch.MERGED : numbers[kept[i]];
            if (faces[i] == Patch.MERGED) {
                for (int step = 0; step < 3; step++) {
                    welded.position(welded.vertex(3 * kept[i], step), corner).store(triangles, at + 3 * step);
                }
                Triangles.complete(triangles, at);
            }
        }
        return new TriangleTree(triangles, faces);
    }

    private static TriangleTree replaced(WeldedMesh welded, double[] given, int[] numbers) {
        int[] gone =
                IntStream.range(0, numbers.length).filter(welded::isChanged).toArray();
        var triangles = new double[gone.length * Triangles.STRIDE];
        for (int i = 0; i < gone.length; i++) {
            System.arraycopy(given, gone[i] * Triangles.STRIDE, triangles, i * Triangles.STRIDE, Triangles.STRIDE);
        }
        return new TriangleTree(
                triangles,
                Arrays.stream(gone).map(triangle -> numbers[triangle]).toArray());
    }
}
