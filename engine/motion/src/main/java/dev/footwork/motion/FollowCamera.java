package dev.footwork.motion;

import dev.footwork.core.PortableMath;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Layers;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Vec3;

/**
 * A third-person camera that stays out of walls. It looks at a character's eyes from behind, jumps in front of whatever
 * would hide them, and eases back out. It is presentation: it changes nothing, and is no part of the saved state.
 */
public final class FollowCamera {
    private static final double RETURN_HALF_TIME = 0.15;

    private final Character3 target;
    private final Probe probe;
    private final Body lens;
    private final Vec3 position = new Vec3();
    private final Vec3 arm = new Vec3();
    private final Hit hit = new Hit();
    private double wanted;
    private double length = Double.POSITIVE_INFINITY;

    /**
     * A camera that collides with {@link Layers#LEVEL}.
     *
     * @param distance how far behind the eyes it stays where there is room
     * @param clearance how far it keeps from walls: enough for the corners of the near plane
     */
    public FollowCamera(World3 world, Character3 target, double distance, double clearance) {
        this.target = target;
        probe = new Probe(world.colliders()).setMask(Layers.LEVEL).setIgnored(target.collider());
        lens = Body.sphere(2 * clearance);
        setDistance(distance);
    }

    /** How far from the character it stays where nothing is in the way. */
    public void setDistance(double distance) {
        if (!(distance >= 0 && distance <= 1e9)) {
            throw new IllegalArgumentException("a camera's distance must be from 0 to 1e9, but is " + distance);
        }
        wanted = distance;
    }

    /** Sets the {@link Layers} that it collides with. */
    public void setMask(int mask) {
        probe.setMask(mask);
    }

    /** Places it for a view direction, after the world has advanced. Returns its position, which the next call reuses. */
    public Vec3 update(double yawDegrees, double pitchDegrees, double frameSeconds) {
        if (!(frameSeconds >= 0 && Double.isFinite(yawDegrees + pitchDegrees))) {
            throw new IllegalArgumentException("a camera needs finite angles and a frame of at least 0 s, but has "
                    + yawDegrees + ", " + pitchDegrees + " and " + frameSeconds);
        }
        double level = PortableMath.cosDegrees(pitchDegrees);
        Mover mover = target.motor.mover;
        mover.toWorld(arm.set(
                level * PortableMath.sinDegrees(yawDegrees),
                -PortableMath.sinDegrees(pitchDegrees),
                level * PortableMath.cosDegrees(yawDegrees)));
        findPivot(mover);
        double free = wanted * freeShare(arm.x * wanted, arm.y * wanted, arm.z * wanted);
        length =
                length >= free ? free : free + (length - free) * PortableMath.pow(0.5, frameSeconds / RETURN_HALF_TIME);
        return position.addScaled(arm, length);
    }

    /** Goes from the middle of the body towards the eyes, which may be nearer to a ceiling than the lens may be. */
    private void findPivot(Mover mover) {
        mover.toWorld(position.set(0, mover.body().height() / 2, 0))
                .add(target.drawX(), target.drawY(), target.drawZ());
        double dx = target.eyeX() - position.x;
        double dy = target.eyeY() - position.y;
        double dz = target.eyeZ() - position.z;
        double free = freeShare(dx, dy, dz);
        position.add(dx * free, dy * free, dz * free);
    }

    private double freeShare(double dx, double dy, double dz) {
        return probe.sweep(lens, position.x, position.y - lens.height() / 2, position.z, dx, dy, dz, hit)
                ? hit.fraction()
                : 1;
    }
}
