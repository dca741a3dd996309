package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;
import java.util.Arrays;

/** Moves a body over the ground. The horizontal move is kept as asked, and the height follows slopes and steps. */
final class Walking {
    private static final int MAX_BUMPS = 8;
    private static final int MAX_STRIDES = 64;
    /** The longest stride, in widths: short enough to meet one stair at a time. */
    private static final double STRIDE = 0.375;

    /** One try at a stride. */
    private static final class Path {
        final Vec3 end = new Vec3();
        final Planes walls = new Planes();
        final Hit[] hits = new Hit[MAX_BUMPS];
        int hitCount;

        Path() {
            Arrays.setAll(hits, i -> new Hit());
        }
    }

    private final Sweeper sweeper;
    private final Footing footing;
    private final Path plain = new Path();
    private final Path raised = new Path();
    private final Vec3 up = new Vec3().set(0, 1, 0);
    private final Vec3 stride = new Vec3();
    private final Vec3 start = new Vec3();
    private final Vec3 slope = new Vec3();
    private final Vec3 oldNormal = new Vec3();
    private final Vec3 wall = new Vec3();
    private final Vec3 heading = new Vec3();
    private final Vec3 lifted = new Vec3();

    Walking(Sweeper sweeper, Footing footing) {
        this.sweeper = sweeper;
        this.footing = footing;
    }

    /** Walks, and returns the share of the move that was left when the ground ran out. */
    double walk(Mover mover, double dx, double dz) {
        double widths = PortableMath.length(dx, dz) / mover.body().width();
        int strides = (int) Math.min(MAX_STRIDES, 1 + widths / STRIDE);
        stride.set(dx / strides, 0, dz / strides);
        for (int taken = 1; taken <= strides; taken++) {
            takeStride(mover);
            if (!mover.grounded) {
                return (double) (strides - taken) / strides;
            }
        }
        return 0;
    }

    /**
     * Tries a horizontal move in the air as a step of at most {@code height}. It must get further than {@code blocked}.
     * On success the mover is on the step, and the footing describes it.
     */
    boolean stepFromAir(Mover mover, double dx, double dz, Vec3 blocked, double height) {
        start.set(mover.position);
        stride.set(dx, 0, dz);
        plain.end.set(blocked);
        mover.level = start.y;
        if (!findStep(mover, start.y + height, true)) {
            return false;
        }
        follow(mover, raised);
        mover.jolt += mover.position.y - start.y;
        mover.stepped += footing.level - start.y;
        return true;
    }

    private void takeStride(Mover mover) {
        start.set(mover.position);
        oldNormal.set(mover.ground.normal);
        double oldLevel = mover.level;
        slide(mover, plain, start, oldNormal);
        boolean stepsUp = plain.hitCount > 0
                && findStep(
                        mover,
                        oldLevel + climb(oldNormal, plain.end) + mover.stepHeight(),
                        plain.hits[0].normal.y < 0.1);
        follow(mover, stepsUp ? raised : plain);
        if (!stepsUp && !settle(mover)) {
            mover.grounded = false;
            return;
        }
        mover.standOn(footing);
        // What the slopes before and after do not explain is a step.
        double before = climb(oldNormal, mover.position);
        double after = climb(mover.ground.normal, mover.position);
        double least = Math.min(0, Math.min(before, after));
        double most = Math.max(0, Math.max(before, after));
        mover.jolt += beyond(mover.position.y - start.y, least, most);
        double step = beyond(mover.level - oldLevel, least, most);
        if (Math.abs(step) > 16 * sweeper.tolerance && (stepsUp || oldNormal.dot(mover.ground.normal) > 0.999)) {
            mover.stepped += step;
        }
    }

    private void follow(Mover mover, Path path) {
        mover.position.set(path.end);
        for (int i = 0; i < path.hitCount; i++) {
            mover.addContact(path.hits[i]);
        }
        if (path.hitCount > 0) {
            double vy = mover.velocity.y;
            path.walls.confine(mover.velocity.set(mover.velocity.x, 0, mover.velocity.z));
            mover.velocity.y = vy;
        }
    }

    /** Slides the stride from {@code from}, in the plane of a floor, up any floor that it meets and along walls. */
    private void slide(Mover mover, Path path, Vec3 from, Vec3 floor) {
        path.end.set(from);
        path.walls.clear();
        path.hitCount = 0;
        slope.set(floor);
        heading.set(stride);
        double left = 1;
        for (int bump = 0;
                bump < MAX_BUMPS && Math.abs(heading.x) + Math.abs(heading.z) > 1e-9 * sweeper.tolerance;
                bump++) {
            double dx = heading.x * left;
            double dz = heading.z * left;
            double dy = -(slope.x * dx + slope.z * dz) / slope.y;
            if (!sweeper.sweep(path.end, dx, dy, dz)) {
                path.end.add(dx, dy, dz);
                return;
            }
            double free = sweeper.hit.fraction;
            Vec3 normal = sweeper.hit.normal;
            path.end.add(dx * free, dy * free, dz * free);
            left *= 1 - free;
            if (mover.isWalkable(normal)) {
                slope.set(normal);
            } else {
                path.hits[path.hitCount++].set(sweeper.describe());
                // The obstacle as seen from within the floor's plane: so no steep face lifts the body, and none sinks
                // it.
                double lean = normal.y / slope.y;
                path.walls.add(
                        wall.set(normal.x - lean * slope.x, 0, normal.z - lean * slope.z)
                                .normalize(),
                        0);
                path.walls.confine(heading.set(stride));
            }
        }
    }

    /**
     * Looks for a way over what blocked the plain path, on to ground no higher than {@code highest}. The feet go alone
     * first and find how high the step is. Lifting the whole body by the full step height would hit a door's lintel.
     */
    private boolean findStep(Mover mover, double highest, boolean sheer) {
        Body body = mover.body();
        double reach = highest + sweeper.tolerance - start.y;
        if (reach < 4 * sweeper.tolerance) {
            return false;
        }
        double feetHeight = Math.min(body.height(), body.form() == Body.Form.CAPSULE ? body.width() : body.width() / 4);
        sweeper.use(body, feetHeight);
        double lift = reach + feetHeight > body.height() ? headroom(reach) : reach;
        boolean feetFit = crossAt(mover, lift, sheer) && sweeper.sweep(raised.end, 0, -lift - dropAllowed(mover), 0);
        double needed = 0;
        if (feetFit) {
            needed = body.rounding() > 0
                    ? sweeper.describe().point.y - start.y
                    : raised.end.y - start.y - sweeper.hit.fraction * (lift + dropAllowed(mover));
        }
        sweeper.use(body, body.height());
        if (!feetFit || needed > reach) {
            return false;
        }
        int feetHits = raised.hitCount;
        boolean crosses = crossAt(mover, needed > 0 ? headroom(needed) : 0, sheer);
        if (raised.hitCount > feetHits || !crosses) {
            // The edge may be higher where it is met than where the stride ends, as on the side of a ramp.
            crosses = crossAt(mover, headroom(reach), sheer);
        }
        if (!crosses) {
            return false;
        }
        double drop = raised.end.y - start.y + dropAllowed(mover);
        if (!sweeper.sweep(raised.end, 0, -drop, 0)) {
            return false;
        }
        raised.end.y -= drop * sweeper.hit.fraction;
        return footing.supports(mover, raised.end, Footing.Arrival.STEPPING_UP)
                && footing.level <= highest + sweeper.tolerance;
    }

    private double headroom(double wanted) {
        return sweeper.sweep(start, 0, wanted, 0) ? wanted * sweeper.hit.fraction : wanted;
    }

    /** Slides the stride at a height above its start, and says whether that gets further than the plain path. */
    private boolean crossAt(Mover mover, double lift, boolean sheer) {
        slide(mover, raised, lifted.set(start).add(0, lift, 0), up);
        double extraX = raised.end.x - plain.end.x;
        double extraZ = raised.end.z - plain.end.z;
        double extra = PortableMath.length(extraX, extraZ);
        if (extra < 1e-3 * sweeper.tolerance || stride.dot(extraX, 0, extraZ) <= 0) {
            return false;
        }
        // A very slow body would overhang the edge by less than the tolerance, and come down beside it for ever.
        double missing = 4 * sweeper.tolerance / extra - 1;
        if (sheer && missing > 0) {
            double free = sweeper.sweep(raised.end, extraX * missing, 0, extraZ * missing) ? sweeper.hit.fraction : 1;
            raised.end.add(extraX * missing * free, 0, extraZ * missing * free);
        }
        return true;
    }

    /** Brings the body down on to the ground after a stride, if there is any within reach. */
    private boolean settle(Mover mover) {
        Vec3 feet = mover.position;
        double climbing = -(oldNormal.x * mover.velocity.x + oldNormal.z * mover.velocity.z) / oldNormal.y;
        boolean launches = climbing > mover.launchSpeed;
        double drop = launches ? 2 * sweeper.tolerance : dropAllowed(mover) + Math.max(0, feet.y - start.y);
        // It mostly still touches the ground, and a short sweep has far less to look at.
        double reach = 2 * sweeper.tolerance;
        boolean found = sweeper.sweep(feet, 0, -reach, 0);
        if (!found && drop > reach) {
            reach = drop;
            found = sweeper.sweep(feet, 0, -reach, 0);
        }
        if (found && sweeper.hit.normal.y < Footing.LEAST_SUPPORT) {
            // The very side of a capsule has caught the edge that it is stepping off.
            feet.addScaled(sweeper.hit.normal, sweeper.tolerance / 4);
            reach = drop;
            found = sweeper.sweep(feet, 0, -reach, 0);
        }
        if (found) {
            lifted.set(feet).add(0, -reach * sweeper.hit.fraction, 0);
            if (footing.supports(mover, lifted, Footing.Arrival.WALKING)) {
                feet.set(lifted);
                return true;
            }
        }
        if (launches) {
            // The speed along the ground turns into the ramp's direction; it does not grow.
            double speed = mover.velocity.horizontalLength();
            mover.velocity
                    .set(mover.velocity.x, climbing, mover.velocity.z)
                    .normalize()
                    .scale(speed);
        }
        return false;
    }

    private double dropAllowed(Mover mover) {
        return Math.max(mover.stepHeight(), stride.horizontalLength() * mover.steepestGradient) + 2 * sweeper.tolerance;
    }

    /** How much a floor rises from the start of the stride to a point. */
    private double climb(Vec3 floor, Vec3 to) {
        return -(floor.x * (to.x - start.x) + floor.z * (to.z - start.z)) / floor.y;
    }

    private static double beyond(double value, double least, double most) {
        return value - PortableMath.clamp(value, least, most);
    }
}
