package dev.footwork.motion.parkour.moves;

import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Vec3;
import org.jspecify.annotations.Nullable;

/** Finds a wall that a foot can reach. */
final class Walls {
    /** The wall must face the foot within 50 degrees, and stand upright within 20. */
    private static final double LEAST_FACING = 0.64;

    private static final double MOST_TILT = 0.35;
    /** The height of a raised foot, as a share of the body's. */
    private static final double FOOT_LEVEL = 0.3;

    /** The horizontal normal of the wall that was found last. */
    final Vec3 normal = new Vec3();
    /** From the body to it. */
    double gap;

    @Nullable
    Collider collider;

    private final Athlete athlete;

    Walls(Athlete athlete) {
        this.athlete = athlete;
    }

    /** Looks along a horizontal unit vector. */
    boolean find(double x, double z) {
        Rules rules = athlete.rules;
        Hit hit = athlete.hit;
        double range = (0.75 * rules.width + rules.reach) / LEAST_FACING;
        double y = athlete.mover.y() + FOOT_LEVEL * athlete.mover.body().height();
        if (!athlete.mover.probe().ray(athlete.mover.x(), y, athlete.mover.z(), x * range, 0, z * range, hit)
                || hit.collider().isBody()
                || Math.abs(hit.normal().y) > MOST_TILT) {
            return false;
        }
        normal.set(hit.normal().x, 0, hit.normal().z).normalize();
        double facing = -normal.dot(x, 0, z);
        gap = hit.fraction() * range * facing - athlete.support(normal);
        collider = hit.collider();
        athlete.place.set(hit.point());
        return facing >= LEAST_FACING && gap <= rules.reach;
    }
}
