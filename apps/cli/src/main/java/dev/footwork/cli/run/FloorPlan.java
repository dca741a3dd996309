package dev.footwork.cli.run;

import dev.footwork.brushes.Bounds;
import dev.footwork.brushes.Brush;
import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.Patch;
import dev.footwork.brushes.Point;
import dev.footwork.plot.MapPlot;
import dev.footwork.plot.Palette;
import dev.footwork.plot.Style;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A 3D level from above: floors, lighter as they rise, and the walls where a level plane cuts them. Here z is height. */
public final class FloorPlan {
    private static final double MIN_FLOOR_NORMAL = 0.2;
    private static final int HIGH_FLOOR = 0x66778f;

    /** Looking for roofs compares every floor with every ceiling. */
    private static final long MAX_ROOF_TESTS = 100_000_000;

    /** Where the feet have been during a run. */
    public static final class Footprints {
        private final DoubleSummaryStatistics x = new DoubleSummaryStatistics();
        private final DoubleSummaryStatistics y = new DoubleSummaryStatistics();
        private final DoubleSummaryStatistics z = new DoubleSummaryStatistics();

        public void add(double planX, double planY, double height) {
            x.accept(planX);
            y.accept(planY);
            z.accept(height);
        }
    }

    /**
     * A flat convex polygon.
     *
     * @param rise the z of its normal
     */
    private record Face(List<Point> corners, Bounds bounds, double rise, double area, boolean liquid) {
        double low() {
            return bounds.min().z();
        }

        double high() {
            return bounds.max().z();
        }
    }

    private final List<Face> faces = new ArrayList<>();

    public static FloorPlan of(BrushLevel level) {
        var plan = new FloorPlan();
        for (Brush brush : level.brushes()) {
            brush.faces()
                    .forEach(face -> plan.add(face.corners(), brush.material().isLiquid()));
        }
        for (Patch patch : level.patches()) {
            patch.facets().forEach(facet -> plan.addTwoSided(List.of(facet.a(), facet.b(), facet.c())));
        }
        return plan;
    }

    /** Adds a face whose corners run anticlockwise, seen from outside. */
    void add(List<Point> corners, boolean liquid) {
        Point normal = normalOf(corners);
        if (normal.length() > 0) {
            faces.add(new Face(corners, Bounds.of(corners), normal.unit().z(), Math.abs(normal.z()) / 2, liquid));
        }
    }

    /** Adds a triangle that has no outside, as a floor if it is level enough. */
    void addTwoSided(List<Point> corners) {
        add(normalOf(corners).z() >= 0 ? corners : List.of(corners.get(2), corners.get(1), corners.get(0)), false);
    }

    /** The surroundings of a run, without the storeys above it, and with the walls at its usual height. */
    public MapPlot around(Footprints feet, double bodyHeight) {
        double margin = 8 * bodyHeight;
        return draw(feet.z.getMax() + bodyHeight / 2, feet.z.getAverage() + bodyHeight / 2)
                .view(
                        feet.x.getMin() - margin,
                        feet.y.getMin() - margin,
                        feet.x.getMax() + margin,
                        feet.y.getMax() + margin);
    }

    /** The floors that start below {@code top}, and the walls at the height {@code cut}. */
    MapPlot draw(double top, double cut) {
        List<Face> floors = withoutRoof(faces.stream()
                .filter(face -> face.rise() > MIN_FLOOR_NORMAL && face.low() <= top)
                .toList());
        DoubleSummaryStatistics range = floors.stream().mapToDouble(Face::high).summaryStatistics();
        var map = new MapPlot();
        floors.stream()
                .sorted(Comparator.comparingDouble(face -> face.low() + face.high()))
                .forEach(face -> {
                    double share = ((face.low() + face.high()) / 2 - range.getMin())
                            / Math.max(1e-9, range.getMax() - range.getMin());
                    int colour = Palette.mix(Palette.FLOOR, HIGH_FLOOR, Math.max(0, Math.min(1, share)));
                    // The outline closes the seams that smoothing leaves between neighbours.
                    map.polygon(
                            face.liquid()
                                    ? Style.fill(Palette.BLUE).opacity(0.35)
                                    : Style.fill(colour).outlined(colour, 0.6),
                            flat(face.corners()));
                });
        Style wall = Style.stroke(Palette.WALL, 1);
        for (Face face : faces) {
            if (!face.liquid() && face.low() < cut && face.high() > cut && Math.abs(face.rise()) < 0.7) {
                map.line(wall, flat(crossings(face.corners(), cut)));
            }
        }
        return map.legend(Style.fill(Palette.FLOOR), "low floor")
                .legend(Style.fill(HIGH_FLOOR), "high floor")
                .legend(wall, "wall");
    }

    /** In a level that is mostly indoors, the floors under the open sky are its roof, and would hide the rest. */
    private List<Face> withoutRoof(List<Face> floors) {
        List<Face> ceilings = faces.stream()
                .filter(face -> face.rise() < -MIN_FLOOR_NORMAL && !face.liquid())
                .toList();
        if ((long) floors.size() * ceilings.size() > MAX_ROOF_TESTS) {
            return floors;
        }
        List<Face> indoors =
                floors.stream().filter(floor -> isCovered(floor, ceilings)).toList();
        return areaOf(indoors) > 0.4 * areaOf(floors) ? indoors : floors;
    }

    private static double areaOf(List<Face> faces) {
        return faces.stream().mapToDouble(Face::area).sum();
    }

    private static boolean isCovered(Face floor, List<Face> ceilings) {
        List<Point> corners = floor.corners();
        Point middle = corners.stream().reduce(Point::plus).orElseThrow().times(1.0 / corners.size());
        long covered = corners.stream()
                .map(corner -> corner.plus(middle).times(0.5))
                .filter(spot -> ceilings.stream().anyMatch(ceiling -> isOver(ceiling.bounds(), spot)))
                .count();
        return 2 * covered > corners.size();
    }

    private static boolean isOver(Bounds ceiling, Point spot) {
        return ceiling.max().z() >= spot.z()
                && ceiling.min().x() <= spot.x()
                && ceiling.max().x() >= spot.x()
                && ceiling.min().y() <= spot.y()
                && ceiling.max().y() >= spot.y();
    }

    private static List<Point> crossings(List<Point> corners, double height) {
        var found = new ArrayList<Point>();
        for (int i = 0; i < corners.size(); i++) {
            Point from = corners.get(i);
            Point to = corners.get((i + 1) % corners.size());
            if ((from.z() < height) != (to.z() < height)) {
                found.add(from.plus(to.minus(from).times((height - from.z()) / (to.z() - from.z()))));
            }
        }
        return found;
    }

    private static Point normalOf(List<Point> corners) {
        Point first = corners.get(0);
        var sum = new Point(0, 0, 0);
        for (int i = 2; i < corners.size(); i++) {
            sum = sum.plus(corners.get(i - 1).minus(first).cross(corners.get(i).minus(first)));
        }
        return sum;
    }

    private static double[] flat(List<Point> points) {
        double[] xy = new double[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            xy[2 * i] = points.get(i).x();
            xy[2 * i + 1] = points.get(i).y();
        }
        return xy;
    }
}
