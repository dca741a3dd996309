package dev.footwork.brushes;

import java.util.ArrayList;
import java.util.List;

/**
 * A curved surface of Quake III: a grid of quadratic Bézier pieces that share their borders.
 *
 * @param columns control points in a row: odd, and at least 3
 * @param controls row after row, of which there is also an odd number
 */
public record Patch(Material material, int columns, List<Point> controls) {
    /** The most control points in a row or a column. */
    public static final int MAX_SIDE = 129;

    /** The most facets in all patches of a level. */
    public static final int MAX_FACETS = 500_000;

    /** How far a border between facets may lie from the true curve, in units. */
    private static final double TOLERANCE = 4;

    private static final int MAX_CUTS = 16;
    private static final double MIN_AREA = 0.01;

    /** A flat piece of a patch. It has no thickness, and blocks from both sides. */
    public record Facet(Point a, Point b, Point c) {
        /** As {@link Brush#sweepPlanes}. */
        public List<Plane> sweepPlanes() {
            Plane front = Plane.through(a, b.minus(a).cross(c.minus(a)));
            return Bevels.around(
                    List.of(new Brush.Face(front, List.of(a, b, c)), new Brush.Face(front.flipped(), List.of())));
        }
    }

    public Patch {
        controls = List.copyOf(controls);
        if (!isSide(columns) || controls.size() % columns != 0 || !isSide(controls.size() / columns)) {
            throw new IllegalArgumentException(
                    "a patch needs an odd number of control points each way, from 3 to " + MAX_SIDE);
        }
        if (!controls.stream().allMatch(Brush::isInRange)) {
            throw new IllegalArgumentException(
                    "a patch must lie within " + (int) Brush.MAX_COORDINATE + " units of the origin");
        }
    }

    private static boolean isSide(int points) {
        return points >= 3 && points <= MAX_SIDE && points % 2 == 1;
    }

    /** How many {@link #facets} there are at most, without making them: for a reader to refuse a level that is too big. */
    public int facetCount() {
        List<List<Point>> curves = sampleAndTranspose(rows());
        int cuts = 0;
        for (int piece = 0; piece + 2 < curves.get(0).size(); piece += 2) {
            cuts += mostCutsNeeded(curves, piece);
        }
        return 2 * (curves.size() - 1) * cuts;
    }

    private List<List<Point>> rows() {
        var rows = new ArrayList<List<Point>>();
        for (int start = 0; start < controls.size(); start += columns) {
            rows.add(controls.subList(start, start + columns));
        }
        return rows;
    }

    /** The surface as triangles, more of them where it bends more. */
    public List<Facet> facets() {
        List<List<Point>> grid = sampleAndTranspose(sampleAndTranspose(rows()));
        var facets = new ArrayList<Facet>();
        for (int row = 1; row < grid.size(); row++) {
            List<Point> near = grid.get(row - 1);
            List<Point> far = grid.get(row);
            for (int column = 1; column < near.size(); column++) {
                addUnlessFlat(facets, near.get(column - 1), far.get(column - 1), far.get(column));
                addUnlessFlat(facets, near.get(column - 1), far.get(column), near.get(column));
            }
        }
        return facets;
    }

    private static void addUnlessFlat(List<Facet> facets, Point a, Point b, Point c) {
        if (b.minus(a).cross(c.minus(a)).length() / 2 > MIN_AREA) {
            facets.add(new Facet(a, b, c));
        }
    }

    /** Samples all curves at the same parameters, which leaves no cracks, and returns one list for each parameter. */
    private static List<List<Point>> sampleAndTranspose(List<List<Point>> curves) {
        var samples = new ArrayList<List<Point>>();
        samples.add(curves.stream().map(curve -> curve.get(0)).toList());
        for (int piece = 0; piece + 2 < curves.get(0).size(); piece += 2) {
            int first = piece;
            int cuts = mostCutsNeeded(curves, first);
            for (int cut = 1; cut <= cuts; cut++) {
                double t = (double) cut / cuts;
                samples.add(
                        curves.stream().map(curve -> pointAt(curve, first, t)).toList());
            }
        }
        return samples;
    }

    private static int mostCutsNeeded(List<List<Point>> curves, int first) {
        return curves.stream().mapToInt(curve -> cutsNeeded(curve, first)).max().orElseThrow();
    }

    /** A quadratic curve strays from its chords by a quarter of its second difference, over the square of their number. */
    private static int cutsNeeded(List<Point> curve, int first) {
        double bend = curve.get(first)
                        .plus(curve.get(first + 2))
                        .minus(curve.get(first + 1).times(2))
                        .length()
                / 4;
        return (int) Math.max(1, Math.min(MAX_CUTS, Math.ceil(Math.sqrt(bend / TOLERANCE))));
    }

    private static Point pointAt(List<Point> curve, int first, double t) {
        return curve.get(first)
                .times((1 - t) * (1 - t))
                .plus(curve.get(first + 1).times(2 * t * (1 - t)))
                .plus(curve.get(first + 2).times(t * t));
    }
}
