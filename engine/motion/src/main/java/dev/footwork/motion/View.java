package dev.footwork.motion;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Vec3;

/** Where the eyes are and how the view rolls, now and one tick ago. Nothing here affects the movement. */
final class View {
    /** In the world's axes, as is {@link #eyes}. */
    final Vec3 feet = new Vec3();

    final Vec3 eyes = new Vec3();
    final Vec3 oldFeet = new Vec3();
    final Vec3 oldEyes = new Vec3();
    double roll;
    double oldRoll;

    private final Motor motor;
    private final Mover mover;
    private double eyeHeight;
    /** How far the eyes trail behind the steps that the body has taken. */
    private double lag;

    View(Motor motor, Mover mover) {
        this.motor = motor;
        this.mover = mover;
    }

    void beginTick() {
        oldFeet.set(feet);
        oldEyes.set(eyes);
        oldRoll = roll;
    }

    void endTick() {
        Tuning tuning = motor.tuning;
        Tuning.Eyes rules = tuning.eyes;
        double target = mover.body().height() * rules.level();
        if (eyeHeight != target) {
            double range = (tuning.standing.height() - tuning.crouched.height()) * rules.level();
            double time = motor.weight().crouchTime();
            // Only a crouch is eased. After a change of size, the eyes may be any distance from the new body.
            eyeHeight = PortableMath.clamp(
                    eyeHeight,
                    Math.min(target, tuning.crouched.height() * rules.level()),
                    Math.max(target, tuning.standing.height() * rules.level()));
            eyeHeight = time > 0 && range > 0 ? approach(eyeHeight, target, range * tuning.seconds / time) : target;
        }
        double longest = Math.max(mover.stepHeight(), Math.abs(lag));
        lag = PortableMath.clamp(lag + mover.jolt(), -longest, Math.max(longest, mover.jolt())) * rules.stepKept();
        if (Math.abs(lag) < 1e-3 * mover.body().tolerance()) {
            lag = 0;
        }
        double lean = motor.physics == Physics.DOOM ? 0 : motor.velocity.dot(motor.controls.right) * rules.rollScale();
        roll = approach(roll, PortableMath.clamp(lean, -rules.rollMax(), rules.rollMax()), rules.rollPerTick());
        locate();
    }

    void arrive() {
        eyeHeight = mover.body().height() * motor.tuning.eyes.level();
        lag = 0;
        locate();
        beginTick();
    }

    void locate() {
        // The body crouches at once, and may be under a low ceiling before the eyes have come down.
        double height = eyeHeight - lag;
        if (height > mover.body().height()) {
            height = Math.min(height, headroom(height));
        }
        mover.toWorld(feet.set(mover.x(), mover.y(), mover.z()));
        mover.toWorld(eyes.set(mover.x(), mover.y() + height, mover.z()));
    }

    void writeState(Snapshot out) {
        out.putDouble(eyeHeight);
        out.putDouble(lag);
        out.putDouble(roll);
        out.putDouble(oldRoll);
        feet.writeState(out);
        eyes.writeState(out);
        oldFeet.writeState(out);
        oldEyes.writeState(out);
    }

    void readState(Snapshot in) {
        eyeHeight = in.getDouble();
        lag = in.getDouble();
        roll = in.getDouble();
        oldRoll = in.getDouble();
        feet.readState(in);
        eyes.readState(in);
        oldFeet.readState(in);
        oldEyes.readState(in);
    }

    private double headroom(double wanted) {
        double top = mover.body().height() * motor.tuning.eyes.level();
        double margin = mover.body().height() - top;
        boolean covered =
                mover.probe().ray(mover.x(), mover.y() + top, mover.z(), 0, wanted + margin - top, 0, motor.hit);
        return covered ? motor.hit.point().y - mover.y() - margin : wanted;
    }

    private static double approach(double value, double target, double step) {
        return PortableMath.clamp(target, value - step, value + step);
    }
}
