package dev.footwork.brushes;

import java.util.ArrayList;
import java.util.List;

/** Finds the polygon that each plane of a brush contributes, by cutting a huge square with all the others. */
final class Outlines {
    private static final double SQUARE_RADIUS = 4 * Brush.MAX_COORDINATE;
    private static final double ON_PLANE = 1e-5;
    private static final double MIN_AREA = 1e-4;

    /** Far coarser than the error of the cuts, so that faces agree on a shared corner, and far finer than a level. */
    private static final double GRID = 1 << 20;

    private Outlines() {}

    static List<Brush.Face> facesOf(List<Plane> planes) {
        var distinct = new ArrayList<Plane>();
        for (Plane plane : planes) {
            if (distinct.stream().noneMatch(other -> isSame(plane, other))) {
                distinct.add(plane);
            }
        }
        var faces = new ArrayList<Brush.Face>();
        for (int i = 0; i < distinct.size(); i++) {
            List<Point> outline = square(distinct.get(i));
            for (int other = 0; other < distinct.size() && !outline.isEmpty(); other++) {
                if (other != i) {
                    outline = partBehind(distinct.get(other), outline);
                }
            }
            List<Point> corners =
                    outline.stream().map(Outlines::snap).distinct().toList();
            if (area(corners) >= MIN_AREA) {
                faces.add(new Brush.Face(distinct.get(i), corners));
            }
        }
        return faces;
    }

    private static boolean isSame(Plane a, Plane b) {
        return a.normal().minus(b.normal()).length() < 1e-9 && Math.abs(a.distance() - b.distance()) < ON_PLANE;
    }

    private static List<Point> square(Plane plane) {
        Point normal = plane.normal();
        Point across = Math.abs(normal.z()) < 0.7 ? new Point(0, 0, 1) : new Point(1, 0, 0);
        Point u = across.cross(normal).unit().times(SQUARE_RADIUS);
        Point v = normal.cross(u);
        Point centre = normal.times(plane.distance() / normal.dot(normal)); // A float normal is not quite 1 long.
        return List.of(
                centre.minus(u).minus(v),
                centre.plus(u).minus(v),
                centre.plus(u).plus(v),
                centre.minus(u).plus(v));
    }

    private static List<Point> partBehind(Plane plane, List<Point> outline) {
        var kept = new ArrayList<Point>(outline.size() + 1);
        for (int i = 0; i < outline.size(); i++) {
            Point from = outline.get(i);
            Point to = outline.get((i + 1) % outline.size());
            double fromHeight = plane.height(from);
            double toHeight = plane.height(to);
            if (fromHeight <= ON_PLANE) {
                kept.add(from);
            }
            if (Math.min(fromHeight, toHeight) < -ON_PLANE && Math.max(fromHeight, toHeight) > ON_PLANE) {
                kept.add(from.plus(to.minus(from).times(fromHeight / (fromHeight - toHeight))));
            }
        }
        return kept;
    }

    private static Point snap(Point point) {
        return new Point(snap(point.x()), snap(point.y()), snap(point.z()));
    }

    private static double snap(double value) {
        return Math.rint(value * GRID) / GRID + 0.0; // Adding 0 turns -0 into 0, which records tell apart.
    }

    private static double area(List<Point> corners) {
        var sum = new Point(0, 0, 0);
        for (int i = 2; i < corners.size(); i++) {
            Point first = corners.get(0);
            sum = sum.plus(corners.get(i - 1).minus(first).cross(corners.get(i).minus(first)));
        }
        return sum.length() / 2;
    }
}
