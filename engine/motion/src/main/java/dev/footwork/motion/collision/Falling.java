package dev.footwork.motion.collision;

/** Moves a body that is off the ground: it slides along all that it meets, and may land. */
final class Falling {
    private static final int MAX_BUMPS = 8;

    private final Sweeper sweeper;
    private final Footing footing;
    private final Walking walking;
    private final Planes planes = new Planes();
    /** The same planes, stood upright. */
    private final Planes walls = new Planes();

    private final Vec3 heading = new Vec3();
    private final Vec3 normal = new Vec3();
    private boolean deniesLift;

    Falling(Sweeper sweeper, Footing footing, Walking walking) {
        this.sweeper = sweeper;
        this.footing = footing;
        this.walking = walking;
    }

    void move(Mover mover, double dx, double dy, double dz, boolean mayLand) {
        planes.clear();
        walls.clear();
        deniesLift = false;
        heading.set(dx, dy, dz);
        double left = 1;
        boolean mayStep = mover.airStepHeight > 0;
        for (int bump = 0; bump < MAX_BUMPS && heading.length() > 1e-9 * sweeper.tolerance; bump++) {
            if (!sweeper.sweep(mover.position, heading.x * left, heading.y * left, heading.z * left)) {
                mover.position.addScaled(heading, left);
                break;
            }
            mover.position.addScaled(heading, left * sweeper.hit.fraction);
            left *= 1 - sweeper.hit.fraction;
            normal.set(sweeper.hit.normal);
            mover.addContact(sweeper.describe());
            if (mayLand && lands(mover)) {
                land(mover, left);
                return;
            }
            if (mayStep && !mover.isWalkable(normal) && normal.y > -0.1) {
                mayStep = false;
                if (stepsUp(mover, left, mayLand)) {
                    return;
                }
            }
            if (normal.y > 0.02) {
                deniesLift |= mayLand && !mover.surfs && !mover.isWalkable(normal) && !footing.isOnTop();
            }
            planes.add(normal, 0);
            if (normal.y > -0.5 && !mover.isWalkable(normal)) {
                walls.add(normal.set(normal.x, 0, normal.z).normalize(), 0);
            }
            deflect(heading.set(dx, dy, dz));
        }
        deflect(mover.velocity);
        if (planes.count() > 0 && planes.support(normal).y > 0.02) {
            mover.steepFace.set(normal);
        }
    }

    /** Sets a body that has just been put somewhere on the ground, if it touches any. */
    void findGround(Mover mover) {
        double reach = 2 * sweeper.tolerance;
        mover.grounded = false;
        mover.steepFace.set(0, 0, 0);
        if (sweeper.sweep(mover.position, 0, -reach, 0)) {
            mover.position.y -= reach * sweeper.hit.fraction;
            normal.set(sweeper.hit.normal);
            if (footing.supports(mover, mover.position, Footing.Arrival.LANDING)) {
                mover.standOn(footing);
            } else {
                mover.steepFace.set(normal);
            }
        }
    }

    /** Pushing at a steep face, or along a wall that leads on to one, must neither climb it nor hang on it. */
    private void deflect(Vec3 motion) {
        if (deniesLift) {
            double vertical = motion.y;
            walls.confine(motion.set(motion.x, 0, motion.z));
            motion.y = vertical;
        }
        planes.confine(motion);
    }

    /** A body that rises past an edge, or rolls off one, is only deflected by it. */
    private boolean lands(Mover mover) {
        boolean rollsOff = !mover.isWalkable(normal)
                && !sweeper.hitFace
                && normal.dot(heading.x, 0, heading.z) > 1e-3 * sweeper.tolerance;
        return footing.supports(mover, mover.position, Footing.Arrival.LANDING)
                && heading.dot(footing.ground.normal) <= 0
                && !rollsOff;
    }

    private void land(Mover mover, double left) {
        deflect(mover.velocity);
        mover.land(footing);
        walking.walk(mover, heading.x * left, heading.z * left);
    }

    private boolean stepsUp(Mover mover, double left, boolean mayLand) {
        double dx = heading.x * left;
        double dz = heading.z * left;
        double into = normal.dot(dx, 0, dz) / (normal.x * normal.x + normal.z * normal.z);
        Vec3 alongWall = mover.scratch.set(mover.position).add(dx - normal.x * into, 0, dz - normal.z * into);
        if (into >= 0 || !walking.stepFromAir(mover, dx, dz, alongWall, mover.airStepHeight)) {
            return false;
        }
        deflect(mover.velocity);
        if (mayLand && heading.y <= 0) {
            mover.land(footing);
        } else {
            mover.brushedGround = true;
        }
        return true;
    }
}
