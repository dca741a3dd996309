package dev.footwork.motion;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Colliders;
import dev.footwork.motion.collision.Vec3;

/** A short, level burst along the movement input, or straight ahead. */
final class Dash implements Move {
    private final Vec3 direction = new Vec3();
    private int ticksDone;
    private int length = 1;
    private int wait;
    private boolean spent;

    @Override
    public String name() {
        return "dash";
    }

    @Override
    public void observe(Motor motor) {
        wait = Math.max(0, wait - 1);
        spent &= !motor.mover.isGrounded();
    }

    @Override
    public boolean start(Motor motor) {
        Tuning.Dashing rules = motor.tuning.dash;
        if (!motor.pressed(Input3.DASH) || rules.speed() == 0 || wait > 0 || spent) {
            return false;
        }
        if (motor.wish(direction).normalize().length() == 0) {
            motor.facing(direction);
        }
        length = rules.ticks();
        wait = length + rules.cooldownTicks();
        ticksDone = 0;
        spent = true;
        return true;
    }

    @Override
    public boolean tick(Motor motor) {
        double speed = motor.tuning.dash.speed();
        motor.velocity.set(direction).scale(speed);
        motor.coast(0);
        if (++ticksDone < length) {
            return true;
        }
        motor.velocity.scale(Math.min(1, motor.tuning.ground.maxSpeed() / Math.max(speed, Double.MIN_NORMAL)));
        return false;
    }

    @Override
    public double progress() {
        return (double) ticksDone / length;
    }

    @Override
    public void writeState(Snapshot out) {
        direction.writeState(out);
        out.putInt(ticksDone);
        out.putInt(length);
        out.putInt(wait);
        out.putBoolean(spent);
    }

    @Override
    public void readState(Snapshot in, Colliders colliders) {
        direction.readState(in);
        ticksDone = in.getInt();
        length = in.getInt();
        wait = in.getInt();
        spent = in.getBoolean();
    }
}
