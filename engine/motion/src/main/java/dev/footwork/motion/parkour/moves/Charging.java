package dev.footwork.motion.parkour.moves;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.Motor;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.Refusal;
import dev.footwork.motion.parkour.Trigger;
import org.jspecify.annotations.Nullable;

/** The charged jump. In flight it can be steered, but not made longer than it was launched. */
final class Charging implements Technique {
    /** Travel falls off between these angles of the view above or below the horizon. */
    private static final double LEVEL_DEGREES = 30;

    private static final double STEEP_DEGREES = 75;
    private static final double LONGEST_FLIGHT_SECONDS = 3;
    /** The steering acceleration, as a share of gravity. */
    private static final double STEERING = 0.4;

    private final Athlete athlete;
    private final Motor motor;
    private final Vec3 wish = new Vec3();
    private int ticks;
    /** 0 while it charges. */
    private int flightTicks;
    /** Negative for a jump straight up, which has the usual air control. */
    private double topSpeed;

    Charging(Athlete athlete) {
        this.athlete = athlete;
        motor = athlete.motor;
    }

    @Override
    public Refusal plan(Action action, @Nullable Trigger by) {
        athlete.feet(athlete.place);
        return motor.hasFooting() ? Refusal.NONE : Refusal.NEEDS_GROUND;
    }

    @Override
    public void begin(Action action) {
        ticks = 0;
        flightTicks = 0;
        topSpeed = 0;
    }

    @Override
    public boolean tick(Action action) {
        if (flightTicks == 0) {
            motor.takeJumpPress();
            Trigger by = athlete.rules.trigger(action);
            boolean able = by != null && motor.hasFooting() && !motor.isSwimming();
            boolean held = by != null && athlete.intent.isKeptUp(by);
            if (!able || held || (athlete.rules.charge.needsDirection() && !athlete.intent.isMoving())) {
                ticks = Math.min(ticks + 1, athlete.rules.charge.ticks());
                motor.moveAsUsual();
                return able && held;
            }
            launch(progress(action));
        }
        fly();
        return ++ticks < flightTicks && !athlete.mover.isGrounded() && !motor.isSwimming();
    }

    @Override
    public boolean isOpen(Action action) {
        return true;
    }

    @Override
    public String state(Action action) {
        return flightTicks == 0 ? "charge" : action.state();
    }

    @Override
    public double progress(Action action) {
        return Math.min(1, (double) ticks / (flightTicks == 0 ? athlete.rules.charge.ticks() : flightTicks));
    }

    @Override
    public void writeState(Action action, Snapshot out) {
        out.putInt(ticks);
        out.putInt(flightTicks);
        out.putDouble(topSpeed);
    }

    @Override
    public void readState(Action action, Snapshot in) {
        ticks = in.getInt();
        flightTicks = in.getInt();
        topSpeed = in.getDouble();
    }

    private void launch(double charge) {
        Rules.Charging rules = athlete.rules.charge;
        Vec3 velocity = athlete.velocity;
        boolean directed = athlete.intent.isMoving();
        if (directed) {
            double strength = motor.wish(wish).length();
            double tap = Math.max(athlete.rules.runSpeed * strength, velocity.dot(wish.normalize()));
            double speed = tap + charge * Math.max(0, rules.full().speed() * strength - tap);
            double steepness = (Math.abs(motor.input().pitch()) - LEVEL_DEGREES) / (STEEP_DEGREES - LEVEL_DEGREES);
            velocity.set(wish).scale(speed * (1 - PortableMath.clamp(steepness, 0, 1) * (1 - rules.steepTravel())));
        }
        // Heights go with the squares of the speeds.
        double least = motor.jumpSpeed() * motor.jumpSpeed();
        double most = Math.max(least, 2 * motor.gravity() * rules.full().height());
        velocity.y = Math.sqrt(least + charge * (most - least));
        double airTime = 2 * velocity.y / Math.max(motor.gravity(), Double.MIN_NORMAL);
        flightTicks = athlete.rules.ticks(Math.min(airTime, LONGEST_FLIGHT_SECONDS));
        ticks = 0;
        motor.leaveAsJump();
        motor.signal("charged", charge);
        topSpeed = directed ? velocity.horizontalLength() : -1;
    }

    private void fly() {
        if (topSpeed < 0) {
            motor.moveAsUsual();
            return;
        }
        Vec3 velocity = athlete.velocity;
        double limit = Math.max(topSpeed, velocity.horizontalLength());
        velocity.addScaled(motor.wish(wish), STEERING * motor.gravity() * athlete.rules.seconds);
        double speed = velocity.horizontalLength();
        if (speed > limit) {
            velocity.set(velocity.x * limit / speed, velocity.y, velocity.z * limit / speed);
        }
        motor.coast(motor.gravity());
    }
}
