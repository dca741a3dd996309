package dev.footwork.levels;

import dev.footwork.brushes.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Cuts a face into triangles. A fan from one corner would fill in the notches of a concave face. */
final class EarClipper {
    private record Corner(int index, Point at) {}

    private final List<Corner> ring = new ArrayList<>();
    private Point normal = new Point(0, 0, 0);

    private EarClipper(float[] points, int[] corners) {
        for (int index : corners) {
            ring.add(new Corner(index, new Point(points[3 * index], points[3 * index + 1], points[3 * index + 2])));
        }
        for (int i = 2; i < ring.size(); i++) {
            normal = normal.plus(at(i - 1).minus(at(0)).cross(at(i).minus(at(0))));
        }
    }

    /** Gives {@code out} three indices for each of {@code corners.length - 2} triangles, wound like the face. */
    static void triangulate(float[] points, int[] corners, IntConsumer out) {
        if (corners.length == 3) {
            for (int corner : corners) {
                out.accept(corner);
            }
        } else {
            new EarClipper(points, corners).clip(out);
        }
    }

    private void clip(IntConsumer out) {
        // A convex face becomes a fan. So does what is left of a face that crosses itself, which has no right answer.
        int tip = 1;
        int misses = 0;
        boolean hopeless = false;
        while (ring.size() >= 3) {
            tip %= ring.size();
            hopeless |= misses > ring.size();
            if (hopeless || isEar(tip)) {
                for (int i = tip - 1; i <= tip + 1; i++) {
                    out.accept(ring.get(Math.floorMod(i, ring.size())).index());
                }
                ring.remove(tip);
                misses = 0;
            } else {
                tip++;
                misses++;
            }
        }
    }

    private boolean isEar(int tip) {
        Point a = at(tip - 1);
        Point b = at(tip);
        Point c = at(tip + 1);
        return turn(a, b, c) > 0
                && ring.stream()
                        .map(Corner::at)
                        .noneMatch(p -> !p.equals(a)
                                && !p.equals(b)
                                && !p.equals(c)
                                && turn(a, b, p) >= 0
                                && turn(b, c, p) >= 0
                                && turn(c, a, p) >= 0);
    }

    private double turn(Point from, Point to, Point point) {
        return to.minus(from).cross(point.minus(from)).dot(normal);
    }

    private Point at(int index) {
        return ring.get(Math.floorMod(index, ring.size())).at();
    }
}
