package dev.footwork.motion;

import dev.footwork.core.PortableMath;
import dev.footwork.motion.collision.Mover;

/** The ordinary tick: pick the context, jump, apply friction and acceleration, and move. */
final class Locomotion {
    private final Motor motor;
    private final Mover mover;
    private final Thrust thrust;

    Locomotion(Motor motor, Mover mover, Scratch scratch) {
        this.motor = motor;
        this.mover = mover;
        thrust = new Thrust(motor, mover, scratch);
    }

    void tick() {
        if (motor.flying) {
            thrust.applyInSpace(motor.tuning.fly, 1, motor.controls.upward());
            motor.glide();
        } else if (motor.surroundings.isSwimming()) {
            swim();
        } else {
            walkOrFall();
        }
    }

    /** The context that the character is in now. */
    Tuning.Gait gait() {
        Tuning tuning = motor.tuning;
        if (motor.flying) {
            return tuning.fly;
        }
        if (motor.surroundings.isSwimming()) {
            return tuning.swim;
        }
        return mover.isGrounded() ? groundGait() : tuning.air;
    }

    private void walkOrFall() {
        boolean groundFirst = mover.isGrounded() && motor.tuning.jump.groundTick() && motor.physics == Physics.QUAKE;
        if (groundFirst) {
            thrust.apply(groundGait());
        }
        motor.jumping.tryJump(); // Before friction, so that a hop on the tick after landing keeps its speed.
        if (!groundFirst) {
            thrust.apply(mover.isGrounded() ? groundGait() : motor.tuning.air);
        }
        motor.coast(motor.gravity());
    }

    private Tuning.Gait groundGait() {
        Tuning tuning = motor.tuning;
        return motor.crouching.isSliding()
                ? tuning.sliding
                : motor.crouching.isCrouched() ? tuning.crouch : tuning.ground;
    }

    private void swim() {
        Tuning.Water water = motor.tuning.water;
        Tuning.Gait gait = motor.tuning.swim;
        double upward = PortableMath.clamp(motor.controls.upward(), -1, 1);
        int depth = motor.surroundings.waterLevel();
        boolean instant = water.instantVertical() && upward != 0;
        motor.jumping.takePress();
        thrust.applyInSpace(gait, depth / 3.0, instant ? 0 : upward);
        if (instant) {
            motor.velocity.y = upward * gait.up() * gait.maxSpeed() / 2;
        } else if (upward == 0) {
            motor.velocity.y -= motor.gravity() * water.gravityScale() * motor.tuning.seconds;
        }
        mover.setAirStepHeight(depth < 3 ? Math.max(water.exitHeight(), mover.stepHeight()) : mover.stepHeight());
        motor.glide();
    }
}
