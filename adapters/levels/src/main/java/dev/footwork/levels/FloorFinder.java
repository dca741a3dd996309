package dev.footwork.levels;

import dev.footwork.brushes.Point;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds somewhere to stand in a level that marks no start. */
final class FloorFinder {
    private static final double LEAST_RISE = 0.9;
    private static final int MAX_TRIES = 300;

    /** In metres: the widest and tallest of the presets, and enough lift to clear a slope of that rise. */
    private static final double WIDTH = 1;

    private static final double HEIGHT = 2;
    private static final double LIFT = 0.4;

    /** A triangle that is not a wall. Its normal is twice its area long. */
    private record Flat(Point a, Point b, Point c, Point normal) {
        Point middle() {
            return a.plus(b).plus(c).times(1 / 3.0);
        }

        /** How far it lies over a point; not above 0 if it does not. */
        double over(Point spot) {
            boolean inside = isInside(a, b, spot) && isInside(b, c, spot) && isInside(c, a, spot);
            return inside ? normal.dot(a.minus(spot)) / normal.y() : 0;
        }

        private boolean isInside(Point from, Point to, Point spot) {
            return to.minus(from).cross(spot.minus(from)).y() * normal.y() >= 0;
        }
    }

    private FloorFinder() {}

    static Optional<Level3.Start> find(Level3 level) {
        List<Flat> flats = flatsOf(level);
        double metre = 1 / level.unitSize();
        Body body = Body.box(WIDTH * metre, HEIGHT * metre);
        Probe probe = level.world().probe();
        // Faces that are wound as floors come first; a mesh may also be inside out.
        List<Point> roomy = flats.stream()
                .filter(flat -> Math.abs(flat.normal().unit().y()) >= LEAST_RISE)
                .sorted(Comparator.comparingDouble(flat -> -flat.normal().y()))
                .map(Flat::middle)
                .filter(spot -> probe.fits(body, spot.x(), spot.y() + LIFT * metre, spot.z()))
                .limit(MAX_TRIES)
                .toList();
        return roomy.stream()
                .filter(spot -> !isBuried(spot.plus(new Point(0, LIFT * metre, 0)), flats))
                .findFirst()
                .or(() -> roomy.stream().findFirst())
                .map(spot -> new Level3.Start(spot.x(), spot.y(), spot.z(), 0));
    }

    /** Seen from inside a closed mesh, the next face above is the back of a floor. */
    private static boolean isBuried(Point spot, List<Flat> flats) {
        return flats.stream()
                .filter(flat -> flat.over(spot) > 0)
                .min(Comparator.comparingDouble(flat -> flat.over(spot)))
                .map(flat -> flat.normal().y() > 0)
                .orElse(false);
    }

    private static List<Flat> flatsOf(Level3 level) {
        var flats = new ArrayList<Flat>();
        for (Level3.Part part : level.parts()) {
            if (!part.material().isLiquid()) {
                part.shape().forEachTriangle((a, b, c) -> {
                    Point normal = point(b).minus(point(a)).cross(point(c).minus(point(a)));
                    if (Math.abs(normal.y()) > 0.01 * normal.length()) {
                        flats.add(new Flat(point(a), point(b), point(c), normal));
                    }
                });
            }
        }
        return flats;
    }

    private static Point point(Vec3 vector) {
        return new Point(vector.x, vector.y, vector.z);
    }
}
