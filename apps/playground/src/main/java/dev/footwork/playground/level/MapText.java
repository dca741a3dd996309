package dev.footwork.playground.level;

import dev.footwork.brushes.Point;
import dev.footwork.motion.collision.Vec3;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** Writes a .map source, the one format that the tunable controller and the exact rules both read. */
final class MapText {
    /** In map units. */
    private static final double SHEET_THICKNESS = 1;

    private static final double ORIGIN_OVER_FEET = 24;

    private final StringBuilder brushes = new StringBuilder();
    private final double scale;

    /** Takes geometry with Y up, and multiplies it by {@code scale} to get map units. */
    MapText(double scale) {
        this.scale = scale;
    }

    /** Adds the solid that a flat convex outline sweeps on its way {@code along}. */
    void addPrism(String texture, List<Point> outline, Point along) {
        List<Point> near = outline.stream().map(this::onMap).toList();
        List<Point> far =
                outline.stream().map(corner -> onMap(corner.plus(along))).toList();
        Point inside = Stream.concat(near.stream(), far.stream())
                .reduce(Point::plus)
                .orElseThrow()
                .times(0.5 / near.size());
        brushes.append("{\n");
        addFace(texture, inside, near.get(0), near.get(1), near.get(2));
        addFace(texture, inside, far.get(0), far.get(1), far.get(2));
        for (int i = 0; i < near.size(); i++) {
            addFace(texture, inside, near.get(i), near.get((i + 1) % near.size()), far.get(i));
        }
        brushes.append("}\n");
    }

    /** Adds a triangle as a thin brush: below it if it is a floor, and else behind it. */
    void addSheet(Vec3 a, Vec3 b, Vec3 c) {
        List<Point> outline =
                Stream.of(a, b, c).map(at -> new Point(at.x, at.y, at.z)).toList();
        Point normal = outline.get(1)
                .minus(outline.get(0))
                .cross(outline.get(2).minus(outline.get(0)))
                .unit();
        addPrism("solid", outline, normal.times((normal.y() < -0.7 ? 1 : -1) * SHEET_THICKNESS / scale));
    }

    String text(Place start) {
        Point origin = onMap(new Point(start.x(), start.y(), start.z())).plus(new Point(0, 0, ORIGIN_OVER_FEET));
        return """
                {
                "classname" "worldspawn"
                %s}
                {
                "classname" "info_player_start"
                "origin" "%s"
                "angle" "%s"
                }
                """.formatted(brushes, words(origin), word(start.yaw() + 90));
    }

    /** A face lists its points clockwise, seen from outside. */
    private void addFace(String texture, Point inside, Point a, Point b, Point c) {
        boolean clockwise = a.minus(b).cross(c.minus(b)).dot(b.minus(inside)) > 0;
        for (Point corner : clockwise ? List.of(a, b, c) : List.of(c, b, a)) {
            brushes.append("( ").append(words(corner)).append(" ) ");
        }
        brushes.append(texture).append(" 0 0 0 1 1\n");
    }

    private Point onMap(Point point) {
        return new Point(point.x(), 0 - point.z(), point.y()).times(scale);
    }

    private static String words(Point point) {
        return word(point.x()) + " " + word(point.y()) + " " + word(point.z());
    }

    private static String word(double number) {
        return BigDecimal.valueOf(Math.round(number * 1e4), 4)
                .stripTrailingZeros()
                .toPlainString();
    }
}
