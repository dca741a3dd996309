package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies the last move of the platforms to a body: the one that it rides carries it, and the others push it. */
final class Riding {
    private static final int MAX_BUMPS = 4;

    private final Sweeper sweeper;
    private final Planes planes = new Planes();
    private final List<Collider> near = new ArrayList<>(64);
    private final Vec3 shift = new Vec3();
    private final Vec3 heading = new Vec3();
    private final Vec3 from = new Vec3();

    Riding(Sweeper sweeper) {
        this.sweeper = sweeper;
    }

    void follow(Mover mover, @Nullable Collider ridden) {
        mover.carried.set(0, 0, 0);
        mover.carriedYaw = 0;
        if (ridden != null && ridden.hasMoved() && ridden.isPresent()) {
            mover.carried.set(shiftWith(mover, ridden));
            mover.carriedYaw = yawOf(mover.probe().axes, ridden);
            displace(mover, ridden);
        }
        sweeper.listNear(mover.position, 0, 0, 0, near);
        for (int i = 0; i < near.size(); i++) {
            Collider platform = near.get(i);
            if (platform.hasMoved()
                    && platform.role() == Role.SOLID
                    && !platform.equals(ridden)
                    && !platform.equals(mover.crusher)
                    && isNear(mover, platform)) {
                push(mover, platform);
            }
        }
    }

    /** As the platform sees it, the body moved and the platform stood still. So even a thin, fast one cannot pass. */
    private void push(Mover mover, Collider platform) {
        from.set(mover.position).addScaled(shiftWith(mover, platform), 1);
        sweeper.only = platform;
        boolean struck = sweeper.sweep(from, -shift.x, -shift.y, -shift.z);
        sweeper.only = null;
        if (struck) {
            Hit hit = sweeper.hit;
            double depth = (1 - hit.fraction) * shift.dot(hit.normal);
            shift.set(hit.normal).scale(depth);
            displace(mover, platform);
        }
    }

    /** The near list may hold more than is near, and what it holds must not matter. */
    private boolean isNear(Mover mover, Collider platform) {
        Body body = mover.body();
        Pose axes = mover.probe().axes;
        Vec3 at = axes.rotate(from.set(mover.position).add(0, body.height() / 2, 0));
        Vec3 half = axes.rotateExtent(
                heading.set(body.width(), body.height(), body.width()).scale(0.5));
        return platform.reach.touches(
                at.x - half.x, at.y - half.y, at.z - half.z, at.x + half.x, at.y + half.y, at.z + half.z);
    }

    /** How far the body would have moved, had it been fixed to the platform. */
    private Vec3 shiftWith(Mover mover, Collider platform) {
        Pose axes = mover.probe().axes;
        axes.unrotate(platform.pose.toWorld(platform.previous.toLocal(axes.rotate(shift.set(mover.position)))));
        return shift.addScaled(mover.position, -1);
    }

    private double yawOf(Pose axes, Collider platform) {
        axes.unrotate(platform.pose.rotate(platform.previous.unrotate(heading.set(axes.axisZ))));
        return PortableMath.atan2Degrees(heading.x, heading.z);
    }

    /** Slides the body by the shift, along all but the platform, and leaves its velocity alone. */
    private void displace(Mover mover, Collider platform) {
        double startY = mover.position.y;
        double left = 1;
        sweeper.except = platform;
        planes.clear();
        heading.set(shift);
        for (int bump = 0; bump < MAX_BUMPS && left > 0; bump++) {
            boolean blocked = sweeper.sweep(mover.position, heading.x * left, heading.y * left, heading.z * left);
            double free = blocked ? sweeper.hit.fraction : 1;
            mover.position.addScaled(heading, left * free);
            left *= 1 - free;
            if (blocked) {
                planes.add(sweeper.hit.normal, 0);
                planes.confine(heading.set(shift));
            }
        }
        sweeper.except = null;
        mover.level += mover.position.y - startY;
    }
}
