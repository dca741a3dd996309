package dev.footwork.motion;

import dev.footwork.core.PortableMath;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Vec3;

/** Friction and acceleration, under each of the three kinds of {@link Physics}. */
final class Thrust {
    /** Slippery ground is measured against at least this half-time, so that it also acts on one who stops at once. */
    private static final double SHORTEST_SLIPPERY_HALF_TIME = 0.05;

    private static final double LEAST_TRACTION = 0.1;

    private final Motor motor;
    private final Mover mover;
    private final Vec3 wish;
    private final Vec3 flat;
    private final Vec3 change;
    private final Vec3 downhill;
    private final Hit hit;

    Thrust(Motor motor, Mover mover, Scratch scratch) {
        this.motor = motor;
        this.mover = mover;
        wish = scratch.wish;
        flat = scratch.flat;
        change = scratch.change;
        downhill = scratch.downhill;
        hit = scratch.hit;
    }

    /** On the ground or in the air: only the horizontal velocity changes. */
    void apply(Tuning.Gait gait) {
        if (motor.stunTicks > 0) {
            return;
        }
        Vec3 velocity = motor.velocity;
        Input3 input = motor.controls.input;
        flat.set(velocity.x, 0, velocity.z);
        if (input.isRootMotion()) {
            flat.set(motor.controls.forward).scale(input.forward()).addScaled(motor.controls.right, input.side());
        } else if (motor.physics == Physics.DOOM) {
            applyDoom();
        } else {
            boolean flawed = motor.tuning.flawedAirMove && !mover.isGrounded();
            findWish(gait, 0, flawed ? motor.controls.upward() : 0);
            wish.y = 0;
            applyFlat(gait);
        }
        velocity.set(flat.x, velocity.y, flat.z);
    }

    /** Swimming or flying: forward follows the view, and {@code drag} scales the friction. */
    void applyInSpace(Tuning.Gait gait, double drag, double upward) {
        if (motor.stunTicks == 0) {
            findWish(gait, motor.controls.input.pitch(), upward);
            accelerate(motor.velocity, gait, gait.acceleration(), gait.loss() * drag);
        }
    }

    private void applyFlat(Tuning.Gait gait) {
        double acceleration = gait.acceleration();
        double loss = gait.loss();
        if (mover.isGrounded()) {
            double grip = mover.ground().collider().surface().grip();
            double halfTime = gait.halfTime();
            if (grip < 1) {
                acceleration = Math.min(acceleration, gait.maxSpeed() / (2 * SHORTEST_SLIPPERY_HALF_TIME))
                        * Math.max(grip, LEAST_TRACTION);
                halfTime = Math.max(halfTime, SHORTEST_SLIPPERY_HALF_TIME);
            }
            double braking = grip * (isCoastingOffLedge() ? 1 + motor.tuning.ledgeFriction : 1);
            loss = braking == 1 && grip == 1 ? loss : motor.tuning.loss(halfTime / braking);
        }
        if (motor.surroundings.waterLevel() == 1) {
            wish.scale(motor.tuning.water.wadingScale());
            if (motor.physics == Physics.QUAKE) {
                brake(flat, motor.tuning.swim.loss() / 3, motor.tuning.swim.stopSpeed(), 0);
            }
        }
        if (motor.physics == Physics.STEER && mover.steepFace().y > 0) {
            steerOnSteepFace(gait, acceleration, loss);
        } else {
            accelerate(flat, gait, acceleration, loss);
        }
    }

    /** Steering must not push into a steep face: the slide would turn the push into a climb. */
    private void steerOnSteepFace(Tuning.Gait gait, double acceleration, double loss) {
        downhill.set(mover.steepFace().x, 0, mover.steepFace().z).normalize();
        wish.addScaled(downhill, -Math.min(0, wish.dot(downhill)));
        if (wish.length() < 1e-3) {
            wish.set(0, 0, 0);
        }
        double before = flat.dot(downhill);
        accelerate(flat, gait, acceleration, loss);
        flat.addScaled(downhill, Math.max(0, before - flat.dot(downhill)));
    }

    /** The scaled inputs add up, to a length of at most the largest scale. */
    private void findWish(Tuning.Gait gait, double pitch, double upward) {
        Input3 input = motor.controls.input;
        double forwardScale = input.forward() < 0 ? gait.backward() : gait.forward();
        double forward = PortableMath.clamp(input.forward(), -1, 1) * forwardScale;
        wish.set(motor.controls.forward);
        if (pitch != 0) {
            wish.scale(PortableMath.cosDegrees(pitch)).add(0, PortableMath.sinDegrees(pitch), 0);
        }
        wish.scale(forward)
                .addScaled(motor.controls.right, PortableMath.clamp(input.side(), -1, 1) * gait.side())
                .add(0, PortableMath.clamp(upward, -1, 1) * gait.up(), 0);
        double limit = Math.max(forwardScale, Math.max(gait.side(), gait.up()));
        double length = wish.length();
        if (length > limit) {
            wish.scale(limit / length);
        }
    }

    private void accelerate(Vec3 velocity, Tuning.Gait gait, double acceleration, double loss) {
        double strength = wish.length();
        double top = gait.maxSpeed() * strength;
        double step = acceleration * motor.tuning.seconds;
        if (motor.physics != Physics.STEER || strength == 0) {
            brake(velocity, loss, gait.stopSpeed(), 0);
            addAlongWish(velocity, strength, top, step * strength);
            return;
        }
        double ordinary = Math.max(top, gait.maxSpeed());
        brake(velocity, loss, gait.stopSpeed(), ordinary);
        double speed = velocity.length();
        if (speed > ordinary * (1 + 1e-9)) {
            // Speed from a launch pad or a slide can be turned and opposed, but holding forward does not brake it.
            addAlongWish(velocity, strength, top, step);
            velocity.scale(speed / Math.max(speed, velocity.length()));
        } else {
            double distance = change.set(wish)
                    .scale(gait.maxSpeed())
                    .addScaled(velocity, -1)
                    .length();
            velocity.addScaled(change, distance <= step ? 1 : step / distance);
        }
    }

    private void addAlongWish(Vec3 velocity, double strength, double top, double step) {
        if (strength > 0) {
            double room = top - velocity.dot(wish) / strength;
            velocity.addScaled(wish, PortableMath.clamp(room, 0, step) / strength);
        }
    }

    private static void brake(Vec3 velocity, double loss, double stopSpeed, double floor) {
        double speed = loss > 0 ? velocity.length() : 0;
        if (speed > floor) {
            velocity.scale(Math.max(floor, speed - Math.max(speed, stopSpeed) * loss) / speed);
        }
    }

    /** Looks for a drop every quarter of a width, up to one and a quarter widths along the velocity. */
    private boolean isCoastingOffLedge() {
        double speed = motor.tuning.ledgeFriction > 0 ? flat.length() : 0;
        if (speed == 0 || wish.dot(flat) > 1e-9 * speed) {
            return false;
        }
        Vec3 floor = mover.ground().normal();
        double depth = mover.stepHeight() + mover.body().tolerance();
        double above = mover.body().height() / 2;
        for (int probe = 1; probe <= 5; probe++) {
            change.set(flat).scale(probe * mover.body().width() / 4 / speed);
            double descent = Math.max(0, floor.dot(change) / floor.y);
            if (!mover.probe()
                    .ray(
                            mover.x() + change.x,
                            mover.y() + above,
                            mover.z() + change.z,
                            0,
                            -above - depth - descent,
                            0,
                            hit)) {
                return !mover.probe().ray(mover.x(), mover.y() + above, mover.z(), change.x, 0, change.z, hit);
            }
        }
        return false;
    }

    /** The thrust is the top speed times the loss, so that it settles at the same speed at every tick rate. */
    private void applyDoom() {
        Tuning.Doom doom = motor.tuning.doom;
        Input3 input = motor.controls.input;
        double fastest = Math.max(doom.forwardSpeed(), doom.sideSpeed());
        wish.set(motor.controls.forward)
                .scale(PortableMath.clamp(input.forward(), -1, 1) * doom.forwardSpeed())
                .addScaled(
                        motor.controls.right, PortableMath.clamp(input.side() * doom.sideSpeed(), -fastest, fastest));
        double control = motor.crouching.isCrouched() ? 0.5 : 1;
        if (mover.isGrounded()) {
            double grip = mover.ground().collider().surface().grip();
            boolean stops = wish.length() == 0 && flat.length() < doom.stopSpeed();
            flat.scale(stops ? 0 : Math.max(0, 1 - doom.loss() * grip));
            control *= Math.max(grip, LEAST_TRACTION);
        } else {
            control *= doom.airControl();
        }
        flat.addScaled(wish, doom.loss() * control);
    }
}
