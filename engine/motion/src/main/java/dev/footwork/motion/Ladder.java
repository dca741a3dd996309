package dev.footwork.motion;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Colliders;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Vec3;
import org.jspecify.annotations.Nullable;

/** Climbing: forward goes up, or down while looking well down; back does the opposite; jump pushes off. */
final class Ladder implements Move {
    private static final double LOOKING_DOWN_DEGREES = -45;
    private static final double REGRAB_SECONDS = 0.3;

    private @Nullable Collider ladder;
    private int wait;

    @Override
    public String name() {
        return "ladder";
    }

    @Override
    public void observe(Motor motor) {
        wait = Math.max(0, wait - 1);
        ladder = motor.surroundings.find(Role.LADDER);
    }

    @Override
    public boolean start(Motor motor) {
        if (ladder == null || wait > 0 || motor.tuning.ladderSpeed == 0) {
            return false;
        }
        return motor.mover.isGrounded()
                ? motor.input().forward() > 0 && climb(motor) > 0
                : !motor.surroundings.isSwimming() || climb(motor) > 0;
    }

    @Override
    public boolean tick(Motor motor) {
        Vec3 velocity = motor.velocity;
        double speed = motor.tuning.ladderSpeed;
        if (ladder != null && motor.takeJumpPress()) {
            motor.facing(velocity).scale(-speed).add(0, motor.weight().jumpSpeed() / 2, 0);
            motor.jumping.leaveGround();
            wait = motor.tuning.ticks(REGRAB_SECONDS);
            ladder = null;
        }
        if (ladder == null) {
            motor.coast(motor.gravity());
            return false;
        }
        // Going up it also presses forward, which takes it over the top.
        Input3 input = motor.input();
        double climb = climb(motor);
        motor.facing(velocity)
                .scale(input.forward() > 0 ? Math.max(0, climb) : 0)
                .addScaled(motor.controls.right, PortableMath.clamp(input.side(), -1, 1) / 2)
                .add(0, climb, 0)
                .scale(speed);
        motor.mover.setAirStepHeight(climb > 0 ? motor.mover.stepHeight() : 0);
        motor.coast(0);
        return !motor.mover.isGrounded();
    }

    @Override
    public @Nullable Collider held() {
        return ladder;
    }

    @Override
    public void writeState(Snapshot out) {
        out.putInt(wait);
        out.putInt(ladder == null ? -1 : ladder.id());
    }

    @Override
    public void readState(Snapshot in, Colliders colliders) {
        wait = in.getInt();
        ladder = colliders.find(in.getInt());
    }

    private static double climb(Motor motor) {
        Input3 input = motor.input();
        return PortableMath.clamp(input.forward(), -1, 1) * (input.pitch() < LOOKING_DOWN_DEGREES ? -1 : 1);
    }
}
