package dev.footwork.brushes;

import java.util.List;

/** An upright box, from its lowest corner to its highest. */
public record Bounds(Point min, Point max) {
    /** The smallest box around one or more points. */
    public static Bounds of(List<Point> points) {
        Point min = points.get(0);
        Point max = min;
        for (Point point : points) {
            min = new Point(Math.min(min.x(), point.x()), Math.min(min.y(), point.y()), Math.min(min.z(), point.z()));
            max = new Point(Math.max(max.x(), point.x()), Math.max(max.y(), point.y()), Math.max(max.z(), point.z()));
        }
        return new Bounds(min, max);
    }

    /** The planes of its sides: -x, +x, -y, +y, -z, +z. */
    public List<Plane> planes() {
        return List.copyOf(Brush.boxPlanes(min, max));
    }
}
