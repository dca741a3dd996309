package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a body out of whatever it overlaps, by the shortest way, and says when there is none. */
final class Recovery {
    private static final int MAX_SOLIDS = 4;
    /** Rays that test for a closed mesh lean by this much, to miss the edges of meshes that follow the axes. */
    private static final double LEAN = 0.0137;

    private static final double GOLDEN_ANGLE = 137.5;

    private final Sweeper sweeper;
    private final Planes planes = new Planes();
    private final List<Collider> near = new ArrayList<>(64);
    private final Vec3 trial = new Vec3();
    private final Vec3 shift = new Vec3();
    private final Vec3 normal = new Vec3();
    private @Nullable Collider presser;

    Recovery(Sweeper sweeper) {
        this.sweeper = sweeper;
    }

    void recover(Mover mover) {
        boolean doubtful = mover.unchecked || mover.stuck;
        Collider oldCrusher = mover.crusher;
        mover.unchecked = false;
        mover.crusher = null;
        // Once a crusher has passed the body's middle, the shortest way off its faces leads further into it.
        boolean swallowed = oldCrusher != null && oldCrusher.isPresent() && encloses(oldCrusher, mover);
        mover.buried = doubtful && !swallowed && !leaveSolids(mover);
        mover.stuck = mover.buried;
        presser = swallowed ? oldCrusher : null;
        if (!mover.buried && (swallowed || (!leaveFaces(mover, false, oldCrusher) && isDeep(mover, false)))) {
            // Fixed geometry wins: only what moves may be left overlapping the body.
            Collider culprit = presser;
            if (culprit != null && culprit.isBody()) {
                jostle(mover);
            }
            sweeper.except = culprit;
            mover.stuck = !leaveFaces(mover, true, null) && isDeep(mover, true);
            sweeper.except = null;
            mover.crusher = culprit != null && !culprit.isBody() ? culprit : null;
        }
        mover.stuck |= doubtful && isInClosedMesh(mover);
    }

    /** A body fits a gap that is too narrow by less than the tolerance, though it cannot get clear of both sides. */
    private boolean isDeep(Mover mover, boolean fixedOnly) {
        double limit = -1.25 * sweeper.tolerance;
        return sweeper.smallestGap(mover.position, limit, fixedOnly) < limit;
    }

    /** In a heap of characters there may be no short way out. Each then edges off in a direction of its own. */
    private static void jostle(Mover mover) {
        double degrees = GOLDEN_ANGLE * mover.ownId();
        double distance = mover.body().width() / 8;
        mover.position.add(distance * PortableMath.cosDegrees(degrees), 0, distance * PortableMath.sinDegrees(degrees));
    }

    /** Pushing out of the deepest overlap first also undoes the shallow ones at the seams beside it. */
    private boolean leaveFaces(Mover mover, boolean fixedOnly, @Nullable Collider oldCrusher) {
        double limit = -sweeper.tolerance / 2;
        Vec3 feet = mover.position;
        trial.set(feet);
        planes.clear();
        for (int pass = 0; pass < 2 * Planes.CAPACITY; pass++) {
            double gap = sweeper.smallestGap(trial, limit, fixedOnly);
            if (gap >= limit) {
                return pass == 0 || moveToTrial(mover);
            }
            Collider owner = sweeper.hit.collider();
            if ((presser == null || presser.isBody()) && (Sweeper.isMobile(owner) || owner.equals(oldCrusher))) {
                presser = owner;
            }
            double depth = -gap / sweeper.hit.normal.length();
            normal.set(sweeper.hit.normal).normalize();
            planes.add(normal, depth + normal.dot(trial.x - feet.x, trial.y - feet.y, trial.z - feet.z));
            // A platform may squeeze the body aside, but does not shoot it out of a narrowing gap.
            boolean pressed = presser != null && !presser.isBody() && !fixedOnly;
            double longest = pressed ? mover.body().width() / 2 : longestWayOut(mover);
            if (!planes.confine(shift.set(0, 0, 0)) || shift.length() > longest) {
                return false;
            }
            trial.set(feet).addScaled(shift, 1);
        }
        return false;
    }

    /** The way out must not lead through a face. */
    private boolean moveToTrial(Mover mover) {
        Vec3 feet = mover.position;
        sweeper.skipsBodies = true;
        boolean crosses = sweeper.ray(feet.x, middle(mover, feet), feet.z, shift.x, shift.y, shift.z);
        sweeper.skipsBodies = false;
        if (crosses) {
            return false;
        }
        mover.level += shift.y;
        feet.set(trial);
        return true;
    }

    /** A face cannot tell which of its sides is solid, so a body whose middle is inside needs the solid's planes. */
    private boolean leaveSolids(Mover mover) {
        trial.set(mover.position);
        for (int pass = 0; pass <= MAX_SOLIDS; pass++) {
            if (!stepOutOfOneSolid(mover)) {
                if (shift.set(trial).addScaled(mover.position, -1).length() > longestWayOut(mover)) {
                    return false;
                }
                mover.position.set(trial);
                return true;
            }
        }
        return false;
    }

    private boolean stepOutOfOneSolid(Mover mover) {
        sweeper.listNear(trial, 0, 0, 0, near);
        for (int i = 0; i < near.size(); i++) {
            Collider collider = near.get(i);
            double[] sides = mover.probe().solidAt(collider, trial.x, middle(mover, trial), trial.z);
            if (sides != null && collider.role() == Role.SOLID) {
                stepOut(mover, collider.pose, sides);
                return true;
            }
        }
        return false;
    }

    private void stepOut(Mover mover, Pose pose, double[] sides) {
        Pose axes = mover.probe().axes;
        Vec3 inShape = pose.toLocal(axes.rotate(mover.scratch.set(trial.x, middle(mover, trial), trial.z)));
        double shortest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < sides.length; i += 4) {
            double depth = sides[i + 3] - normal.load(sides, i).dot(inShape);
            axes.unrotate(pose.rotate(normal));
            depth += sweeper.gap.reach(normal.x, normal.y, normal.z);
            if (depth < shortest) {
                shortest = depth;
                shift.set(normal).scale(depth);
            }
        }
        trial.addScaled(shift, 1);
    }

    private boolean isInClosedMesh(Mover mover) {
        sweeper.listNear(mover.position, 0, 0, 0, near);
        for (int i = 0; i < near.size(); i++) {
            if (!near.get(i).equals(mover.crusher) && encloses(near.get(i), mover)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the body's middle sees only the backs of the collider's faces, in all six directions. */
    private boolean encloses(Collider collider, Mover mover) {
        Vec3 feet = mover.position;
        boolean enclosed = collider.role() == Role.SOLID && !collider.isHollow();
        sweeper.only = collider;
        for (int ray = 0; ray < 6 && enclosed; ray++) {
            normal.set(ray % 3 == 0 ? 1 : LEAN, ray % 3 == 1 ? 1 : 2 * LEAN, ray % 3 == 2 ? 1 : 3 * LEAN);
            normal.scale((ray < 3 ? -2 : 2) * collider.reach.half.length());
            enclosed =
                    sweeper.ray(feet.x, middle(mover, feet), feet.z, normal.x, normal.y, normal.z) && !sweeper.hitFace;
        }
        sweeper.only = null;
        return enclosed;
    }

    private static double longestWayOut(Mover mover) {
        return Math.max(mover.body().height(), mover.body().width());
    }

    private static double middle(Mover mover, Vec3 feet) {
        return feet.y + mover.body().height() / 2;
    }
}
