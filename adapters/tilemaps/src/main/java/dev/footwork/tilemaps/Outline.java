package dev.footwork.tilemaps;

import dev.footwork.core.PortableMath;
import dev.footwork.tiles.Shape2;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** A polygon, a polyline or a point, in the editor's coordinates: Y is down. */
final class Outline {
    /** Keeps a curve within a quarter of a percent of its radius. */
    private static final int SEGMENTS_PER_QUARTER = 12;

    private final double[] points;
    private final boolean closed;

    Outline(double[] points, boolean closed) {
        this.points = points;
        this.closed = closed;
    }

    /** From the origin; a line or a point if it has no area. */
    static Outline rectangle(double width, double height) {
        if (width == 0 || height == 0) {
            return new Outline(new double[] {0, 0, width, height}, false);
        }
        return new Outline(new double[] {0, 0, width, 0, width, height, 0, height}, true);
    }

    /** A rectangle with rounded corners, which covers both ellipses and capsules. */
    static Outline rounded(double width, double height, double radiusX, double radiusY) {
        double[] points = new double[8 * (SEGMENTS_PER_QUARTER + 1)];
        int at = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            double centreX = quarter == 0 || quarter == 3 ? width - radiusX : radiusX;
            double centreY = quarter < 2 ? height - radiusY : radiusY;
            for (int i = 0; i <= SEGMENTS_PER_QUARTER; i++) {
                double degrees = 90 * quarter + 90.0 * i / SEGMENTS_PER_QUARTER;
                points[at++] = centreX + radiusX * PortableMath.cosDegrees(degrees);
                points[at++] = centreY + radiusY * PortableMath.sinDegrees(degrees);
            }
        }
        return new Outline(points, true);
    }

    Outline shifted(double dx, double dy) {
        return mapped((x, y) -> x + dx, (x, y) -> y + dy);
    }

    Outline scaled(double byX, double byY) {
        return mapped((x, y) -> x * byX, (x, y) -> y * byY);
    }

    /** Clockwise on the screen, about the origin. */
    Outline rotated(double degrees) {
        double cos = PortableMath.cosDegrees(degrees);
        double sin = PortableMath.sinDegrees(degrees);
        return mapped((x, y) -> x * cos - y * sin, (x, y) -> x * sin + y * cos);
    }

    Outline mapped(DoubleBinaryOperator newX, DoubleBinaryOperator newY) {
        double[] moved = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            moved[i] = newX.applyAsDouble(points[i], points[i + 1]);
            moved[i + 1] = newY.applyAsDouble(points[i], points[i + 1]);
        }
        return new Outline(moved, closed);
    }

    long bytes() {
        return (long) Double.BYTES * points.length;
    }

    boolean isPoint() {
        return width() == 0 && height() == 0;
    }

    /** In the engine's coordinates. Empty if there is nothing to collide with. */
    Shape2 toShape() {
        double[] upwards = mapped((x, y) -> x, (x, y) -> -y).points;
        if (closed && points.length >= 6 && width() > 0) {
            return Shape2.polygon(upwards);
        }
        return points.length >= 4 ? Shape2.polyline(upwards) : Shape2.EMPTY;
    }

    /** A tile stretched over the bounds, in the engine's coordinates. */
    Shape2 fit(Shape2 tile) {
        return isPoint() ? Shape2.EMPTY : tile.transformed(width(), height(), least(0), -least(1) - height());
    }

    /** In the engine's coordinates. */
    List<Marker.Point> points() {
        return IntStream.range(0, points.length / 2)
                .mapToObj(i -> new Marker.Point(points[2 * i], 0 - points[2 * i + 1]))
                .toList();
    }

    Marker toMarker(String id, Label label, List<Label> layer, List<Marker.Point> drawn) {
        return new Marker(
                id,
                label.name(),
                label.className(),
                Part.pathOf(layer),
                least(0) + width() / 2,
                0 - least(1) - height(),
                width(),
                height(),
                drawn,
                label.properties());
    }

    private double width() {
        return extreme(0, 1) - least(0);
    }

    private double height() {
        return extreme(1, 1) - least(1);
    }

    private double least(int axis) {
        return extreme(axis, -1);
    }

    private double extreme(int axis, int towards) {
        double extreme = points.length == 0 ? 0 : points[axis];
        for (int i = axis; i < points.length; i += 2) {
            extreme = points[i] * towards > extreme * towards ? points[i] : extreme;
        }
        return extreme;
    }
}
