package dev.footwork.motion.parkour.moves;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.Refusal;
import dev.footwork.motion.parkour.Trigger;
import org.jspecify.annotations.Nullable;

/** Running along a wall in a shallow arc, while forward is held. */
final class WallRunning implements Technique {
    /** The arc peaks at this share of the longest run, so a whole run ends lower than it began. */
    private static final double PEAK_AT = 0.4;

    private static final double CLOSING_WIDTHS_A_SECOND = 3;

    private final Athlete athlete;
    private final Walls walls;
    private final Vec3 ahead = new Vec3();
    private final Vec3 along = new Vec3();
    private int ticks;

    WallRunning(Athlete athlete, Walls walls) {
        this.athlete = athlete;
        this.walls = walls;
    }

    @Override
    public Refusal plan(Action action, @Nullable Trigger by) {
        if (!athlete.isAirborne()) {
            return Refusal.NEEDS_AIR;
        }
        // It lets a jump do most of its rising first.
        if (by != null && (!athlete.intent.holdsForward() || athlete.velocity.y > lift())) {
            return Refusal.WRONG_DIRECTION;
        }
        athlete.motor.facing(ahead);
        Refusal right = planSide(by, -ahead.z, ahead.x);
        if (right == Refusal.NONE) {
            return right;
        }
        Refusal left = planSide(by, ahead.z, -ahead.x);
        return left == Refusal.NOTHING_THERE ? right : left;
    }

    @Override
    public void begin(Action action) {
        ticks = 0;
        athlete.useWall(walls.normal, true);
        athlete.held = walls.collider;
        athlete.velocity.addScaled(athlete.velocityOf(walls.collider, along), -1);
        athlete.velocity.y = lift();
    }

    @Override
    public boolean tick(Action action) {
        Rules rules = athlete.rules;
        Vec3 velocity = athlete.velocity;
        Vec3 wall = athlete.wall;
        boolean runs = athlete.intent.holdsForward()
                && walls.find(-wall.x, -wall.z)
                && Math.abs(velocity.dot(wall.z, 0, -wall.x)) >= rules.run.leastSpeed() / 2;
        if (!runs) {
            athlete.motor.coast(athlete.motor.gravity());
            return false;
        }
        // The speed follows a wall that bends.
        double speed = velocity.dot(wall.z, 0, -wall.x);
        wall.set(walls.normal);
        athlete.held = walls.collider;
        double closing =
                Math.min(Math.max(0, walls.gap - rules.gap) / rules.seconds, CLOSING_WIDTHS_A_SECOND * rules.width);
        velocity.set(wall.z * speed, velocity.y, -wall.x * speed).addScaled(wall, -closing);
        athlete.motor.coast(gravity());
        velocity.addScaled(wall, -velocity.dot(wall));
        return ++ticks < rules.run.ticks() && !athlete.mover.isGrounded() && !athlete.motor.isSwimming();
    }

    @Override
    public boolean isOpen(Action action) {
        return true;
    }

    @Override
    public double progress(Action action) {
        return Math.min(1, (double) ticks / athlete.rules.run.ticks());
    }

    @Override
    public void writeState(Action action, Snapshot out) {
        out.putInt(ticks);
    }

    @Override
    public void readState(Action action, Snapshot in) {
        ticks = in.getInt();
    }

    private Refusal planSide(@Nullable Trigger by, double x, double z) {
        if (!athlete.intent.points(by, x, z) || !walls.find(x, z)) {
            return Refusal.NOTHING_THERE;
        }
        along.set(walls.normal.z, 0, -walls.normal.x);
        double speed = athlete.velocity.dot(along) * Math.signum(along.dot(ahead));
        if (speed < athlete.rules.run.leastSpeed()) {
            return Refusal.TOO_SLOW;
        }
        return athlete.mayUseWall(walls.normal, true);
    }

    private double gravity() {
        return athlete.motor.gravity() * athlete.rules.run.gravityScale();
    }

    private double lift() {
        return gravity() * PEAK_AT * athlete.rules.run.ticks() * athlete.rules.seconds;
    }
}
