package dev.footwork.motion.scenes;

import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Vec3;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/**
 * Judges overlaps by brute force, and by other methods than the engine's: a box clips each triangle, and a capsule
 * searches its core for the point that is nearest to it.
 */
public final class Overlaps {
    private final IdentityHashMap<Collider, Placed> colliders = new IdentityHashMap<>();

    private record Point(double x, double y, double z) {
        static Point of(Vec3 v) {
            return new Point(v.x, v.y, v.z);
        }

        Point minus(Point o) {
            return new Point(x - o.x, y - o.y, z - o.z);
        }

        Point plus(Point o, double share) {
            return new Point(x + o.x * share, y + o.y * share, z + o.z * share);
        }

        Point cross(Point o) {
            return new Point(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
        }

        double dot(Point o) {
            return x * o.x + y * o.y + z * o.z;
        }

        double length() {
            return Math.sqrt(dot(this));
        }

        double along(int axis) {
            return axis == 0 ? x : axis == 1 ? y : z;
        }
    }

    private record Triangle(Point a, Point b, Point c, Point low, Point high) {
        static Triangle of(Point a, Point b, Point c) {
            return new Triangle(a, b, c, corner(a, b, c, Math::min), corner(a, b, c, Math::max));
        }

        static Point corner(Point a, Point b, Point c, DoubleBinaryOperator pick) {
            return new Point(
                    pick.applyAsDouble(a.x, pick.applyAsDouble(b.x, c.x)),
                    pick.applyAsDouble(a.y, pick.applyAsDouble(b.y, c.y)),
                    pick.applyAsDouble(a.z, pick.applyAsDouble(b.z, c.z)));
        }

        boolean isNear(Point p, double across, double upright) {
            return low.y <= p.y + upright
                    && high.y >= p.y - upright
                    && low.x <= p.x + across
                    && high.x >= p.x - across
                    && low.z <= p.z + across
                    && high.z >= p.z - across;
        }
    }

    /** One collider's triangles in the world, and those of them round the place last asked about. */
    private static final class Placed {
        final List<Triangle> all = new ArrayList<>();
        List<Triangle> near = List.of();
        Point anchor = new Point(0, 0, 0);
        double range;
        /** Where two points of the shape are, which tells when it has moved. */
        List<Point> pose = List.of();
    }

    /** Whether a face of the collider reaches more than {@code depth} into an upright body with its feet at a point. */
    public boolean deeperThan(double depth, Collider collider, Body body, double x, double y, double z) {
        var centre = new Point(x, y + body.height() / 2, z);
        double across = body.width() / 2 - depth;
        double upright = body.height() / 2 - depth;
        for (Triangle t : near(collider, centre, Math.max(across, upright))) {
            if (t.isNear(centre, across, upright)) {
                Point a = t.a.minus(centre);
                Point b = t.b.minus(centre);
                Point c = t.c.minus(centre);
                if (body.form() == Body.Form.BOX
                        ? cutsBox(List.of(a, b, c), across, upright)
                        : cutsCapsule(a, b, c, across, upright - across)) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Triangle> near(Collider collider, Point centre, double reach) {
        Placed placed = colliders.computeIfAbsent(collider, unused -> new Placed());
        List<Point> pose = List.of(
                Point.of(collider.toWorld(new Vec3().set(1, 2, 3))),
                Point.of(collider.toWorld(new Vec3().set(3, 1, 2))));
        if (!pose.equals(placed.pose)) {
            placed.pose = pose;
            placed.range = 0;
            placed.all.clear();
            collider.shape()
                    .forEachTriangle((a, b, c) -> placed.all.add(Triangle.of(
                            Point.of(collider.toWorld(a)),
                            Point.of(collider.toWorld(b)),
                            Point.of(collider.toWorld(c)))));
        }
        if (centre.minus(placed.anchor).length() + reach > placed.range) {
            placed.anchor = centre;
            placed.range = 3 * reach;
            placed.near = new ArrayList<>();
            for (Triangle t : placed.all) {
                if (t.isNear(centre, placed.range, placed.range)) {
                    placed.near.add(t);
                }
            }
        }
        return placed.near;
    }

    private static boolean cutsBox(List<Point> triangle, double halfWidth, double halfHeight) {
        List<Point> polygon = triangle;
        for (int side = 0; side < 6 && !polygon.isEmpty(); side++) {
            int axis = (side / 2 + 1) % 3;
            double sign = side % 2 == 0 ? -1 : 1;
            double limit = axis == 1 ? halfHeight : halfWidth;
            var kept = new ArrayList<Point>();
            for (int i = 0; i < polygon.size(); i++) {
                Point from = polygon.get(i);
                Point to = polygon.get((i + 1) % polygon.size());
                double before = sign * from.along(axis) - limit;
                double after = sign * to.along(axis) - limit;
                if (before <= 0) {
                    kept.add(from);
                }
                if ((before <= 0) != (after <= 0)) {
                    kept.add(from.plus(to.minus(from), before / (before - after)));
                }
            }
            polygon = kept;
        }
        return !polygon.isEmpty();
    }

    private static boolean cutsCapsule(Point a, Point b, Point c, double radius, double halfCore) {
        Point normal = b.minus(a).cross(c.minus(a));
        if (Math.abs(normal.dot(a)) - Math.abs(normal.y) * halfCore >= radius * normal.length()) {
            return false;
        }
        double low = -halfCore;
        double high = halfCore;
        while (true) {
            double lower = distance(new Point(0, (2 * low + high) / 3, 0), a, b, c, normal);
            double upper = distance(new Point(0, (low + 2 * high) / 3, 0), a, b, c, normal);
            double least = Math.min(lower, upper);
            if (least < radius || least - (high - low) / 3 >= radius || high - low < 1e-4 * radius) {
                return least < radius;
            }
            if (lower < upper) {
                high = (low + 2 * high) / 3;
            } else {
                low = (2 * low + high) / 3;
            }
        }
    }

    private static double distance(Point p, Point a, Point b, Point c, Point normal) {
        boolean over = b.minus(a).cross(p.minus(a)).dot(normal) >= 0
                && c.minus(b).cross(p.minus(b)).dot(normal) >= 0
                && a.minus(c).cross(p.minus(c)).dot(normal) >= 0;
        return over
                ? Math.abs(normal.dot(p.minus(a))) / normal.length()
                : Math.min(toEdge(p, a, b), Math.min(toEdge(p, b, c), toEdge(p, c, a)));
    }

    private static double toEdge(Point p, Point from, Point to) {
        Point edge = to.minus(from);
        double share = Math.max(0, Math.min(1, p.minus(from).dot(edge) / edge.dot(edge)));
        return p.minus(from.plus(edge, share)).length();
    }
}
