package dev.footwork.motion.collision;

/** Decides whether what a body has come down on is ground. */
final class Footing {
    /** A contact that faces up less than this is a wall, whatever lies above it. */
    static final double LEAST_SUPPORT = 0.02;

    /** A groove may have this share of a floor's gradient. With more, any fence on a cliff would be a way up. */
    private static final double GROOVE_GRADIENT = 1 / 3.0;

    /** What the body is doing, which decides how little will count as ground. */
    enum Arrival {
        LANDING,
        WALKING,
        STEPPING_UP
    }

    /** The ground found, with the normal of its surface rather than of the contact. */
    final Hit ground = new Hit();
    /** The height from which the next step is measured. */
    double level;

    private final Sweeper sweeper;
    private final Planes touching = new Planes();
    private final Vec3 contact = new Vec3();
    private final Vec3 direction = new Vec3();
    private boolean onTop;

    Footing(Sweeper sweeper) {
        this.sweeper = sweeper;
    }

    /** Judges the sweeper's last hit, for the mover's body with its feet at {@code feet}. */
    boolean supports(Mover mover, Vec3 feet, Arrival arrival) {
        contact.set(sweeper.hit.normal);
        if (contact.y < LEAST_SUPPORT) {
            return false;
        }
        boolean onEdge = !sweeper.hitFace && contact.y < 1 - 1e-12;
        ground.set(sweeper.describe());
        level = mover.body().rounding() > 0 ? ground.point.y : feet.y;
        onTop = onEdge && findTop(mover);
        if (mover.isWalkable(contact)) {
            return true;
        }
        // A rounded base meets a step's edge at a steep angle. It may stay there between two treads, but not over a
        // drop.
        if ((onTop || (arrival != Arrival.LANDING && isOnBevel(mover)))
                && (arrival == Arrival.STEPPING_UP || hasFloorBelow(mover, feet))) {
            level = onTop ? level : Math.min(level, mover.level);
            return true;
        }
        boolean leftTheFloor = arrival != Arrival.STEPPING_UP || feet.y > mover.position.y + 4 * sweeper.tolerance;
        return leftTheFloor && isWedged(mover, feet);
    }

    /** Whether the contact last judged was on the edge of a floor. */
    boolean isOnTop() {
        return onTop;
    }

    /**
     * Whether nothing rises from the contact point more steeply than a floor may. Whatever rises at an angle a comes
     * within h cos a of the point at height h above it, and the nearest thing there gives the surface's normal.
     */
    private boolean findTop(Mover mover) {
        double lift = 32 * sweeper.tolerance;
        Vec3 point = ground.point;
        double clear = sweeper.clearance(point.x, point.y + lift, point.z, lift, direction.set(0, 1, 0));
        if (clear < lift * mover.leastFloorNormal - sweeper.tolerance || !mover.isWalkable(direction)) {
            return false;
        }
        // The contact point is only good to the tolerance, which tilts the direction from a level edge a little.
        if (clear > lift - 2 * sweeper.tolerance && direction.y > 0.9995) {
            direction.set(0, 1, 0);
        }
        ground.normal.set(direction);
        return true;
    }

    /** Whether the steep face is only the bevel or the slanted riser of a step, with a tread just behind it. */
    private boolean isOnBevel(Mover mover) {
        Vec3 point = ground.point;
        double top = mover.level + mover.stepHeight() + sweeper.tolerance;
        if (point.y >= top) {
            return false;
        }
        direction.set(-contact.x, 0, -contact.z).normalize().scale(mover.body().width() / 2);
        if (sweeper.ray(point.x, top, point.z, direction.x, 0, direction.z)) {
            direction.scale(0.75 * sweeper.hit.fraction);
        }
        if (!sweeper.ray(point.x + direction.x, top, point.z + direction.z, 0, point.y - top, 0)
                || !mover.isWalkable(sweeper.hit.normal)) {
            return false;
        }
        ground.normal.set(0, 1, 0);
        return true;
    }

    private boolean hasFloorBelow(Mover mover, Vec3 feet) {
        double margin = 2 * sweeper.tolerance;
        double depth = mover.stepHeight() + 2 * margin;
        // On stairs with treads narrower than its radius, the next tread is only under its rim.
        Vec3 edge = ground.point;
        return sweeper.ray(feet.x, feet.y + margin, feet.z, 0, -depth, 0)
                || (sweeper.ray((edge.x + feet.x) / 2, edge.y + margin, (edge.z + feet.z) / 2, 0, -depth, 0)
                        && mover.isWalkable(sweeper.hit.normal));
    }

    /** Whether steep faces hold the body between them, in a groove too level to slide down. */
    private boolean isWedged(Mover mover, Vec3 feet) {
        touching.clear();
        sweeper.addTouching(feet, touching);
        Vec3 support = touching.support(ground.normal);
        return touching.count() > 1
                && support.y > 0
                && support.horizontalLength() <= support.y * (GROOVE_GRADIENT * mover.steepestGradient + 1e-7);
    }
}
