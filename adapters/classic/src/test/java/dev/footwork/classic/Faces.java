package dev.footwork.classic;

import dev.footwork.brushes.Bounds;
import dev.footwork.brushes.Point;
import dev.footwork.levels.Level3;
import dev.footwork.motion.collision.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A level's solid triangles in a plain grid: a judge that shares no code with the controller's collision. */
final class Faces {
    /** A triangle. */
    record Face(Point a, Point b, Point c, Bounds bounds) {
        Point normal() {
            return b.minus(a).cross(c.minus(a));
        }

        boolean isCrossed(Point from, Point to) {
            Point normal = normal();
            double before = normal.dot(from.minus(a));
            double after = normal.dot(to.minus(a));
            if (before * after >= 0) {
                return false;
            }
            Point at = from.plus(to.minus(from).times(before / (before - after)));
            return b.minus(a).cross(at.minus(a)).dot(normal) >= 0
                    && c.minus(b).cross(at.minus(b)).dot(normal) >= 0
                    && a.minus(c).cross(at.minus(c)).dot(normal) >= 0;
        }
    }

    final List<Face> all = new ArrayList<>();

    private final Map<Integer, List<Face>> cells = new HashMap<>();
    private final double cell;

    Faces(Level3 level) {
        cell = 3 / level.unitSize();
        for (Level3.Part part : level.parts()) {
            if (!part.material().isLiquid()) {
                part.shape().forEachTriangle((a, b, c) -> add(point(a), point(b), point(c)));
            }
        }
    }

    boolean isCrossed(Point from, Point to) {
        Bounds box = Bounds.of(List.of(from, to));
        return anyCell(box, key -> {
            for (Face face : cells.getOrDefault(key, List.of())) {
                if (overlap(box, face.bounds()) && face.isCrossed(from, to)) {
                    return true;
                }
            }
            return false;
        });
    }

    private void add(Point a, Point b, Point c) {
        var face = new Face(a, b, c, Bounds.of(List.of(a, b, c)));
        all.add(face);
        anyCell(
                face.bounds(),
                key -> !cells.computeIfAbsent(key, unused -> new ArrayList<>()).add(face));
    }

    private boolean anyCell(Bounds box, Predicate<Integer> test) {
        for (int x = index(box.min().x()); x <= index(box.max().x()); x++) {
            for (int z = index(box.min().z()); z <= index(box.max().z()); z++) {
                if (test.test(x * 4099 + z)) {
                    return true;
                }
            }
        }
        return false;
    }

    private int index(double coordinate) {
        return (int) Math.floor(coordinate / cell);
    }

    private static boolean overlap(Bounds a, Bounds b) {
        return a.min().y() <= b.max().y()
                && b.min().y() <= a.max().y()
                && a.min().x() <= b.max().x()
                && b.min().x() <= a.max().x()
                && a.min().z() <= b.max().z()
                && b.min().z() <= a.max().z();
    }

    private static Point point(Vec3 vector) {
        return new Point(vector.x, vector.y, vector.z);
    }
}
