package dev.footwork.tiles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** Cuts polygons and polylines into {@link Piece}s. */
final class Trapezoids {
    /** A polygon with many long sides takes time with the square of its corners. */
    static final int MAX_CORNERS = 10_000;

    private static final int MAX_PIECES = 100_000;

    /** A side of a polygon that is not upright, from left to right. */
    private record Side(double left, double leftY, double right, double rightY) {
        static Side of(double x0, double y0, double x1, double y1) {
            return x0 < x1 ? new Side(x0, y0, x1, y1) : new Side(x1, y1, x0, y0);
        }

        double at(double x) {
            return x == right ? rightY : leftY + (rightY - leftY) * (x - left) / (right - left);
        }

        Piece.Edge between(double from, double to) {
            return new Piece.Edge(at(from), at(to));
        }
    }

    private Trapezoids() {}

    /** Slices at each corner's x. Within a slice the sides pair up from the bottom, so any winding will do. */
    static List<Piece> ofPolygon(double[] points) {
        check(points, 3, "polygon");
        List<Side> sides = new ArrayList<>();
        var cuts = new TreeSet<Double>();
        for (int i = 0; i < points.length; i += 2) {
            int next = (i + 2) % points.length;
            cuts.add(points[i] + 0.0); // Adding zero makes -0.0 and 0.0 one cut.
            if (points[i] != points[next]) {
                sides.add(Side.of(points[i], points[i + 1], points[next], points[next + 1]));
            }
        }
        List<Piece> pieces = new ArrayList<>();
        sides.sort(Comparator.comparingDouble(Side::left));
        List<Side> across = new ArrayList<>();
        int met = 0;
        double from = cuts.first();
        for (double to : cuts.tailSet(from, false)) {
            while (met < sides.size() && sides.get(met).left() <= from) {
                across.add(sides.get(met++));
            }
            across.removeIf(side -> side.right() < to);
            slice(across, from, to, pieces);
            from = to;
        }
        return pieces;
    }

    static List<Piece> ofPolyline(double[] points) {
        check(points, 2, "polyline");
        List<Piece> pieces = new ArrayList<>();
        for (int i = 0; i + 2 < points.length; i += 2) {
            Side side = Side.of(points[i], points[i + 1], points[i + 2], points[i + 3]);
            double low = Math.min(side.leftY(), side.rightY());
            double high = Math.max(side.leftY(), side.rightY());
            if (side.left() < side.right()) {
                var line = new Piece.Edge(side.leftY(), side.rightY());
                pieces.add(Piece.solid(side.left(), side.right(), line, line));
            } else if (low < high) {
                pieces.add(Piece.solid(side.left(), side.left(), new Piece.Edge(low, low), new Piece.Edge(high, high)));
            }
        }
        return pieces;
    }

    /** Fills the slice between two cuts, cutting again wherever the outline crosses itself. */
    private static void slice(List<Side> across, double start, double end, List<Piece> pieces) {
        double from = start;
        while (from < end) {
            double to = sortUpToCrossing(across, from, end);
            for (int i = 0; i + 1 < across.size(); i += 2) {
                Piece.Edge lower = across.get(i).between(from, to);
                pieces.add(Piece.solid(from, to, lower, across.get(i + 1).between(from, to)));
            }
            if (pieces.size() > MAX_PIECES) {
                throw new IllegalArgumentException("the polygon falls into over " + MAX_PIECES + " parts; split it");
            }
            from = to;
        }
    }

    /** Orders sides from the bottom, and returns the x up to which that order holds. */
    private static double sortUpToCrossing(List<Side> sides, double from, double end) {
        double margin = (end - from) * 1e-6;
        double to = end;
        boolean crossed = true;
        while (crossed) {
            double middle = (from + to) / 2;
            sides.sort(Comparator.comparingDouble(side -> side.at(middle)));
            crossed = false;
            for (int i = 0; i + 1 < sides.size(); i++) {
                double startGap = sides.get(i + 1).at(from) - sides.get(i).at(from);
                double endGap = sides.get(i + 1).at(to) - sides.get(i).at(to);
                double crossing = from + (to - from) * startGap / (startGap - endGap);
                if (crossing > from + margin && crossing < to - margin) {
                    to = crossing;
                    crossed = true;
                }
            }
        }
        return to;
    }

    private static void check(double[] points, int fewest, String what) {
        if (points.length % 2 != 0 || points.length < 2 * fewest || points.length > 2 * MAX_CORNERS) {
            throw new IllegalArgumentException("a " + what + " needs x and y of " + fewest + " to " + MAX_CORNERS
                    + " points, but has " + points.length + " numbers");
        }
        for (double value : points) {
            Require.finite("a " + what + "'s coordinate", value);
        }
    }
}
