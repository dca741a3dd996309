package dev.footwork.brushes;

import java.util.List;

/** Completes the planes of a convex shape, so that moving each out by a box gives exactly the shape grown by it. */
final class Bevels {
    static final List<Point> AXES = List.of(new Point(1, 0, 0), new Point(0, 1, 0), new Point(0, 0, 1));

    private static final double TOUCHING = 1e-3;
    private static final double SAME_DIRECTION = 1 - 1e-9;

    private Bevels() {}

    static List<Plane> around(List<Brush.Face> faces) {
        List<Point> corners = faces.stream()
                .flatMap(face -> face.corners().stream())
                .distinct()
                .toList();
        Bounds bounds = Bounds.of(corners);
        List<Plane> planes = Brush.boxPlanes(bounds.min(), bounds.max());
        for (Brush.Face face : faces) {
            if (isNew(face.plane().normal(), planes)) {
                planes.add(face.plane());
            }
        }
        for (Brush.Face face : faces) {
            List<Point> outline = face.corners();
            for (int i = 0; i < outline.size(); i++) {
                addAlongEdge(outline.get(i), outline.get((i + 1) % outline.size()), corners, planes);
            }
        }
        return List.copyOf(planes);
    }

    private static void addAlongEdge(Point from, Point to, List<Point> corners, List<Plane> planes) {
        for (Point axis : AXES) {
            Point direction = to.minus(from).cross(axis);
            if (direction.length() > TOUCHING) {
                Plane plane = Plane.through(from, direction);
                addIfTouching(plane, corners, planes);
                addIfTouching(plane.flipped(), corners, planes);
            }
        }
    }

    private static void addIfTouching(Plane plane, List<Point> corners, List<Plane> planes) {
        for (Point corner : corners) {
            if (plane.height(corner) > TOUCHING) {
                return;
            }
        }
        if (isNew(plane.normal(), planes)) {
            planes.add(plane);
        }
    }

    private static boolean isNew(Point normal, List<Plane> planes) {
        for (Plane plane : planes) {
            if (plane.normal().dot(normal) > SAME_DIRECTION * plane.normal().length() * normal.length()) {
                return false;
            }
        }
        return true;
    }
}
