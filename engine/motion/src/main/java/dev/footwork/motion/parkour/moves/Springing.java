package dev.footwork.motion.parkour.moves;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.Refusal;
import dev.footwork.motion.parkour.Trigger;
import org.jspecify.annotations.Nullable;

/**
 * Pushing off a wall: the tic-tacs, and leaving a ledge. For a moment afterwards there is no air control, or the key
 * that asked for the push would undo it.
 */
final class Springing implements Technique {
    private static final double COMMITTED_SECONDS = 0.35;
    /** The forward kick lasts this much past its peak, during which it still chains into a mantle. */
    private static final double CHAIN_SECONDS = 0.15;

    private final Athlete athlete;
    private final Walls walls;
    private final Vec3 ahead = new Vec3();
    private int ticks;
    private int length = 1;

    Springing(Athlete athlete, Walls walls) {
        this.athlete = athlete;
        this.walls = walls;
    }

    @Override
    public Refusal plan(Action action, @Nullable Trigger by) {
        if (action == Action.DROP || action == Action.JUMP_AWAY) {
            athlete.feet(athlete.place).addScaled(athlete.wall, -athlete.standOff(athlete.wall));
            athlete.place.y += athlete.rules.hang.height();
            boolean blocked =
                    action == Action.JUMP_AWAY && Hanging.isIntoWall(athlete.intent.heading(ahead), athlete.wall);
            boolean meant = by == null || (!blocked && athlete.intent.points(by, athlete.wall.x, athlete.wall.z));
            return meant ? Refusal.NONE : Refusal.WRONG_DIRECTION;
        }
        if (!athlete.isAirborne()) {
            return Refusal.NEEDS_AIR;
        }
        athlete.motor.facing(ahead);
        if (action != Action.SIDE_TIC_TAC) {
            int sign = action == Action.FORWARD_TIC_TAC ? 1 : -1;
            return planKick(by, sign * ahead.x, sign * ahead.z);
        }
        int first = athlete.intent.sideKey() < 0 ? -1 : 1;
        Refusal one = planKick(by, -first * ahead.z, first * ahead.x);
        if (one == Refusal.NONE) {
            return one;
        }
        Refusal other = planKick(by, first * ahead.z, -first * ahead.x);
        return other == Refusal.NOTHING_THERE ? one : other;
    }

    @Override
    public void begin(Action action) {
        Rules rules = athlete.rules;
        Vec3 velocity = athlete.velocity;
        ticks = 0;
        length = rules.ticks(COMMITTED_SECONDS);
        athlete.held = null;
        switch (action) {
            case DROP -> {
                velocity.set(0, 0, 0);
                athlete.letGo();
            }
            case JUMP_AWAY -> jumpAway();
            case FORWARD_TIC_TAC -> {
                velocity.set(0, velocity.y, 0);
                kick(rules.forwardKick);
                double rising = velocity.y / Math.max(athlete.motor.gravity(), Double.MIN_NORMAL);
                length = rules.ticks(Math.min(rising, 3) + CHAIN_SECONDS);
            }
            default -> kick(action == Action.SIDE_TIC_TAC ? rules.sideKick : rules.backKick);
        }
    }

    @Override
    public boolean tick(Action action) {
        if (action == Action.DROP) {
            athlete.motor.moveAsUsual();
        } else {
            athlete.motor.coast(athlete.motor.gravity());
        }
        return ++ticks < length && !athlete.mover.isGrounded() && !athlete.motor.isSwimming();
    }

    @Override
    public boolean isOpen(Action action) {
        return true;
    }

    @Override
    public double progress(Action action) {
        return (double) ticks / length;
    }

    @Override
    public void writeState(Action action, Snapshot out) {
        out.putInt(ticks);
        out.putInt(length);
    }

    @Override
    public void readState(Action action, Snapshot in) {
        ticks = in.getInt();
        length = in.getInt();
    }

    private Refusal planKick(@Nullable Trigger by, double x, double z) {
        return athlete.intent.points(by, x, z) && walls.find(x, z)
                ? athlete.mayUseWall(walls.normal, false)
                : Refusal.NOTHING_THERE;
    }

    /** Keeps the speed along the wall, and never slows a body that already rises or leaves faster. */
    private void kick(Rules.Push push) {
        Vec3 velocity = athlete.velocity;
        velocity.addScaled(walls.normal, Math.max(0, push.speed() - velocity.dot(walls.normal)));
        velocity.y = Math.max(velocity.y, athlete.speedFor(push.height()));
        athlete.useWall(walls.normal, false);
        athlete.motor.leaveAsJump();
    }

    /** Goes where it heads, but not into the wall. */
    private void jumpAway() {
        Rules.Push push = athlete.rules.jumpAway;
        Vec3 wall = athlete.wall;
        if (Hanging.isIntoWall(athlete.intent.heading(ahead), wall)) {
            ahead.set(wall);
        }
        ahead.addScaled(wall, -PortableMath.clamp(ahead.dot(wall), -1, 0)).normalize();
        athlete.velocity.set(ahead).scale(push.speed()).add(0, athlete.speedFor(push.height()), 0);
        athlete.letGo();
        athlete.motor.leaveAsJump();
    }
}
