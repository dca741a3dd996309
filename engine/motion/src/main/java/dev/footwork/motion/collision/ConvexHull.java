package dev.footwork.motion.collision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The outward triangles round a set of points, built by adding one point at a time. */
final class ConvexHull {
    /** Points nearer to a face than this share of the hull's size count as lying in it. */
    private static final double FLATNESS = 1e-8;

    private final double[] points;
    private final List<Face> faces = new ArrayList<>();
    private final double margin;

    /** Three point numbers, anticlockwise from outside. */
    record Face(int a, int b, int c, Vec3 normal) {}

    private ConvexHull(double[] points) {
        this.points = points;
        int a = furthest(i -> offset(0, i).length());
        int b = furthest(i -> offset(a, i).length());
        int c = furthest(i -> new Vec3().setCross(offset(a, b), offset(a, i)).length());
        Face base = face(a, b, c);
        int apex = furthest(i -> Math.abs(height(base, i)));
        margin = FLATNESS * offset(a, b).length();
        if (!(Math.abs(height(base, apex)) > margin)) {
            throw new IllegalArgumentException("a convex solid needs four points that do not lie in one plane");
        }
        faces.add(base);
        faces.add(face(a, c, b));
        add(apex);
        // The outermost points go first, which leaves most others inside and avoids slivers.
        Vec3 middle = offset(a, b).scale(0.5);
        IntStream.range(0, points.length / 3)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> -offset(a, i).addScaled(middle, -1).length()))
                .forEachOrdered(this::add);
    }

    static List<Face> of(double[] points) {
        return new ConvexHull(points).faces;
    }

    private void add(int point) {
        List<Face> seen =
                faces.stream().filter(face -> height(face, point) > margin).toList();
        Set<List<Integer>> edges = new LinkedHashSet<>();
        for (Face face : seen) {
            edges.addAll(List.of(List.of(face.a, face.b), List.of(face.b, face.c), List.of(face.c, face.a)));
        }
        faces.removeIf(face -> height(face, point) > margin);
        for (List<Integer> edge : edges) {
            if (!edges.contains(List.of(edge.get(1), edge.get(0)))) {
                faces.add(face(edge.get(0), edge.get(1), point));
            }
        }
    }

    private Face face(int a, int b, int c) {
        return new Face(a, b, c, new Vec3().setCross(offset(a, b), offset(a, c)).normalize());
    }

    private double height(Face face, int point) {
        return face.normal.dot(offset(face.a, point));
    }

    private Vec3 offset(int from, int to) {
        return new Vec3().load(points, 3 * to).add(-points[3 * from], -points[3 * from + 1], -points[3 * from + 2]);
    }

    private int furthest(IntToDoubleFunction distance) {
        int best = 0;
        for (int i = 1; i < points.length / 3; i++) {
            best = distance.applyAsDouble(i) > distance.applyAsDouble(best) ? i : best;
        }
        return best;
    }
}
