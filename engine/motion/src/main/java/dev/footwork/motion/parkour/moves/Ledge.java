package dev.footwork.motion.parkour.moves;

import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.moves.Rules.Band;
import org.jspecify.annotations.Nullable;

/**
 * Finds ledges as a hand would: it feels for a wall, goes up it until it can reach in, and comes down on the top. Every
 * sweep starts where an earlier one was free, so it finds nothing behind a pane, however thin, or above a ceiling.
 */
final class Ledge {
    /** A wall must face the character within 60 degrees. */
    private static final double LEAST_FACING = 0.5;

    private static final int MAX_SAMPLES = 200;

    /** The horizontal normal of the wall. */
    final Vec3 normal = new Vec3();
    /** At the height of the top, in the plane of the wall's outermost part, above where the wall was felt. */
    final Vec3 edge = new Vec3();
    /** How far behind that the top begins, as on a bevel or a wall that leans away. */
    double setBack;

    @Nullable
    Collider collider;

    private final Athlete athlete;
    private final Probe probe;
    private final Hit hit;
    /** The line, half a body from the wall, up which the hand goes. */
    private final Vec3 axis = new Vec3();
    /** From the axis to the wall, at the last height that was tried. */
    private double depth;

    private double shallowest;
    private double deepest;
    private double height;
    private double highest;
    private double ceiling;
    private boolean wallBelow;
    private int samples;

    Ledge(Athlete athlete) {
        this.athlete = athlete;
        probe = athlete.mover.probe();
        hit = athlete.hit;
    }

    /** Sweeps a band's feeler from a place of the feet, and returns how far it came: infinity if nothing stopped it. */
    double feel(Band band, Vec3 feet, Vec3 direction, double range) {
        double y = feet.y + band.low();
        if (!probe.sweep(band.feeler(), feet.x, y, feet.z, direction.x * range, 0, direction.z * range, hit)) {
            return Double.POSITIVE_INFINITY;
        }
        edge.set(feet).addScaled(direction, hit.fraction() * range);
        return hit.fraction() * range;
    }

    /** Whether what the feeler met is a wall that faces it. It then becomes the wall that {@link #search} goes up. */
    boolean takeWall(Vec3 direction) {
        Vec3 found = hit.normal();
        if (hit.collider().isBody() || athlete.mover.isWalkable(found) || found.horizontalLength() < 0.1) {
            return false;
        }
        normal.set(found.x, 0, found.z).normalize();
        edge.addScaled(normal, distanceFrom(hit.point()));
        return -normal.dot(direction) >= LEAST_FACING - 1e-9;
    }

    /** Whether a wall is within reach of a body with its feet at a place. */
    boolean findWall(Band band, Vec3 feet, Vec3 direction, double reach) {
        double range = (athlete.rules.width + reach) / LEAST_FACING;
        return feel(band, feet, direction, range) <= range
                && takeWall(direction)
                && distanceFrom(feet) - athlete.support(normal) <= reach;
    }

    /** The same, with its lowest ledge in the band. */
    boolean find(Band band, Vec3 feet, Vec3 direction, double reach) {
        if (!findWall(band, feet, direction, reach)) {
            return false;
        }
        search(feet.y, band.low(), band.high());
        return next();
    }

    /** Starts on the ledges of the wall between two heights above the feet. */
    void search(double feetLevel, double low, double high) {
        Body hand = athlete.rules.hand;
        depth = athlete.rules.width / 2;
        pointAt(depth, 0, axis);
        shallowest = depth;
        deepest = depth + athlete.rules.width;
        height = feetLevel + low;
        highest = feetLevel + high + athlete.rules.standing.tolerance();
        wallBelow = false;
        samples = 0;
        double rise = Math.max(0, high - low) + hand.height();
        ceiling = height + (probe.sweep(hand, axis.x, height, axis.z, 0, rise, 0, hit) ? hit.fraction() : 1) * rise;
    }

    /** Goes on to the next higher ledge, and says whether there is one. */
    boolean next() {
        Body hand = athlete.rules.hand;
        double spacing = hand.height() - hand.width() / 2;
        while (height <= ceiling && height - spacing <= highest && depth <= deepest && samples++ < MAX_SAMPLES) {
            double y = height;
            height = y < ceiling ? Math.min(y + spacing, ceiling) : Double.POSITIVE_INFINITY;
            // The middle of the hand goes only just past the face, so that it also comes down on a wall of no
            // thickness.
            double in = depth + hand.width() / 5;
            if (probe.sweep(hand, axis.x, y, axis.z, -normal.x * in, 0, -normal.z * in, hit)) {
                followWall();
            } else if (wallBelow) {
                wallBelow = false;
                double x = axis.x - normal.x * in;
                double z = axis.z - normal.z * in;
                if (probe.sweep(hand, x, y, z, 0, -spacing - hand.height(), 0, hit)) {
                    if (athlete.mover.isWalkable(hit.normal())) {
                        collider = hit.collider();
                        edge.set(axis.x, hit.point().y, axis.z).addScaled(normal, -shallowest);
                        setBack = depth - shallowest;
                        return edge.y <= highest && !hit.collider().isBody();
                    }
                    // The wall leans away: reach further in at the same height.
                    depth += hand.width();
                    wallBelow = true;
                    height = y;
                }
            }
        }
        return false;
    }

    /** From a point to the plane of the wall. */
    double distanceFrom(Vec3 point) {
        return normal.dot(point) - normal.dot(edge);
    }

    /** Sets {@code point} to the place that lies a distance out from the edge and a height above it. */
    Vec3 pointAt(double out, double above, Vec3 point) {
        return point.set(edge).addScaled(normal, out).add(0, above, 0);
    }

    private void followWall() {
        wallBelow = true;
        if (!athlete.mover.isWalkable(hit.normal())) {
            depth = normal.dot(axis) - normal.dot(hit.point());
            shallowest = Math.min(shallowest, depth);
        }
    }
}
