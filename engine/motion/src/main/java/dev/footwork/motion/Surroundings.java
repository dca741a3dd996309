package dev.footwork.motion;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Colliders;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The triggers, water and ladders that a character is in. */
final class Surroundings {
    private final Motor motor;
    private final Mover mover;
    private final List<Collider> inside = new ArrayList<>(8);
    private final List<Collider> met;
    private final List<Collider> touched;
    private final Vec3 from = new Vec3();
    private final Vec3 launch = new Vec3();
    private int waterLevel;

    Surroundings(Motor motor, Mover mover, Scratch scratch) {
        this.motor = motor;
        this.mover = mover;
        met = scratch.met;
        touched = scratch.touched;
    }

    /** 0 dry, 1 with the feet in water, 2 with the waist, 3 with the eyes. */
    int waterLevel() {
        return waterLevel;
    }

    boolean isSwimming() {
        return waterLevel >= 2;
    }

    @Nullable
    Collider find(Role role) {
        for (int i = 0; i < inside.size(); i++) {
            if (inside.get(i).role() == role) {
                return inside.get(i);
            }
        }
        return null;
    }

    /** After a teleport: nothing on the way was passed. The next tick reports what was entered and left. */
    void arrive() {
        from.set(mover.x(), mover.y(), mover.z());
        waterLevel = measureWater();
    }

    /** Looks along the whole of the tick's move, so that a fast body does not skip a thin trigger. */
    void update() {
        Body body = mover.body();
        Probe probe = mover.probe();
        probe.volumesAlong(
                body, mover.x(), mover.y(), mover.z(), from.x - mover.x(), from.y - mover.y(), from.z - mover.z(), met);
        from.set(mover.x(), mover.y(), mover.z());
        if (met.isEmpty() && inside.isEmpty()) {
            waterLevel = 0;
            return;
        }
        probe.volumesAlong(body, from.x, from.y, from.z, 0, 0, 0, touched);
        for (int i = 0; i < met.size(); i++) {
            if (!inside.contains(met.get(i))) {
                enter(met.get(i));
            }
        }
        for (int i = inside.size() - 1; i >= 0; i--) {
            if (!touched.contains(inside.get(i))) {
                motor.events.add(Event.Type.EXITED, 0, inside.remove(i));
            }
        }
        boolean wasSwimming = isSwimming();
        waterLevel = find(Role.WATER) == null ? 0 : measureWater();
        if (wasSwimming && !isSwimming() && motor.tuning.water.surfaceTension()) {
            motor.velocity.y = Math.min(0, motor.velocity.y);
        }
    }

    void writeState(Snapshot out) {
        from.writeState(out);
        out.putInt(waterLevel);
        out.putInt(inside.size());
        for (int i = 0; i < inside.size(); i++) {
            out.putInt(inside.get(i).id());
        }
    }

    void readState(Snapshot in, Colliders colliders) {
        from.readState(in);
        waterLevel = in.getInt();
        inside.clear();
        for (int count = in.getInt(); count > 0; count--) {
            Collider volume = colliders.find(in.getInt());
            if (volume != null) {
                inside.add(volume);
            }
        }
    }

    private void enter(Collider volume) {
        inside.add(volume);
        motor.events.add(Event.Type.ENTERED, 0, volume);
        if (volume.launch(launch).length() > 0) {
            motor.endMove();
            motor.velocity.set(0, 0, 0);
            motor.push(mover.fromWorld(launch));
        }
    }

    private int measureWater() {
        double height = mover.body().height();
        if (!isWet(height / 64)) {
            return 0;
        }
        return !isWet(height / 2) ? 1 : isWet(height * motor.tuning.eyes.level()) ? 3 : 2;
    }

    private boolean isWet(double aboveFeet) {
        return mover.probe().isIn(Role.WATER, mover.x(), mover.y() + aboveFeet, mover.z());
    }
}
