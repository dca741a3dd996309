package dev.footwork.motion.parkour.moves;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.Motor;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Colliders;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.Refusal;
import org.jspecify.annotations.Nullable;

/** What the techniques share: the body, the rules, the wall in use, and what has been spent since the last landing. */
final class Athlete {
    /** Two walls count as one unless they face at least 60 degrees apart. */
    private static final double SAME_WALL_COSINE = 0.5;

    private static final double REGRAB_SECONDS = 0.35;

    final Motor motor;
    final Mover mover;
    final Vec3 velocity;
    final Intent intent;
    Rules rules;

    /** Scratch: what the last query hit, and where the last plan meets the level. */
    final Hit hit = new Hit();

    final Vec3 place = new Vec3();

    /** The move that runs. */
    @Nullable
    Action action;
    /** The horizontal normal of the wall that it uses; zero for none. */
    final Vec3 wall = new Vec3();
    /** What carries the body during it. The velocity is then relative to that. */
    @Nullable
    Collider held;

    private final Vec3 spot = new Vec3();
    private final Vec3 kickedWall = new Vec3();
    private final Vec3 runWall = new Vec3();
    private int chainUsed;
    private int regrabWait;
    private double footingLevel;

    Athlete(Motor motor, Rules rules) {
        this.motor = motor;
        this.rules = rules;
        mover = motor.mover();
        velocity = mover.velocity();
        intent = new Intent(motor);
    }

    void beginTick() {
        intent.beginTick();
        regrabWait = Math.max(0, regrabWait - 1);
        if (mover.isGrounded() || isHanging() || motor.isSwimming()) {
            footingLevel = mover.y();
            if (chainUsed > 0) {
                chainUsed = 0;
                kickedWall.set(0, 0, 0);
                runWall.set(0, 0, 0);
            }
        }
        if (held != null) {
            turnWithPlatform(wall);
        }
    }

    boolean isHanging() {
        return action == Action.HANG || action == Action.SHIMMY;
    }

    /** Whether it is too far from the ground for an ordinary jump. */
    boolean isAirborne() {
        return !mover.isGrounded() && !motor.hasFooting();
    }

    /** How far it is above the last ground or hold. */
    double risen() {
        return mover.y() - footingLevel;
    }

    /** For a moment it catches nothing, or it would catch the ledge that it has just left. */
    void letGo() {
        regrabWait = rules.ticks(REGRAB_SECONDS);
    }

    boolean hasJustLetGo() {
        return regrabWait > 0;
    }

    boolean isFallingTooFast() {
        return velocity.y < -rules.maxFallSpeed;
    }

    /** Whether a wall may be kicked, or run along. One wall gives one of each, so that it cannot be climbed for ever. */
    Refusal mayUseWall(Vec3 normal, boolean running) {
        if (isFallingTooFast()) {
            return Refusal.FALLING_TOO_FAST;
        }
        if (normal.dot(kickedWall) > SAME_WALL_COSINE || (running && normal.dot(runWall) > SAME_WALL_COSINE)) {
            return Refusal.SAME_WALL;
        }
        return chainUsed < rules.chain ? Refusal.NONE : Refusal.CHAIN_SPENT;
    }

    void useWall(Vec3 normal, boolean running) {
        wall.set(normal);
        (running ? runWall : kickedWall).set(normal);
        chainUsed++;
    }

    /** How far the body reaches from its axis towards a wall. */
    double support(Vec3 normal) {
        double spread = rules.standing.form() == Body.Form.BOX ? Math.abs(normal.x) + Math.abs(normal.z) : 1;
        return spread * rules.width / 2;
    }

    /** How far its axis keeps from a wall. */
    double standOff(Vec3 normal) {
        return support(normal) + rules.gap;
    }

    /** The upward speed that gains a height. */
    double speedFor(double height) {
        return Math.sqrt(2 * motor.gravity() * Math.max(0, height));
    }

    /** The velocity of a collider, here and in the mover's axes. */
    Vec3 velocityOf(@Nullable Collider collider, Vec3 out) {
        if (collider == null || collider.isBody()) {
            return out.set(0, 0, 0);
        }
        return mover.fromWorld(collider.velocityAt(mover.toWorld(feet(spot)), out));
    }

    Vec3 feet(Vec3 out) {
        return out.set(mover.x(), mover.y(), mover.z());
    }

    /** Moves by that much in this tick, sliding along what is in the way, and returns the share that it achieved. */
    double glide(double dx, double dy, double dz) {
        feet(spot);
        velocity.set(dx, dy, dz).scale(1 / rules.seconds);
        mover.setAirStepHeight(0);
        motor.glide();
        double squared = dx * dx + dy * dy + dz * dz;
        return squared == 0 ? 1 : -spot.add(-mover.x(), -mover.y(), -mover.z()).dot(dx, dy, dz) / squared;
    }

    /** Turns a vector as the platform that it holds turned on this tick. */
    void turnWithPlatform(Vec3 vector) {
        double yaw = mover.carriedYaw();
        if (yaw != 0) {
            double sine = PortableMath.sinDegrees(yaw);
            double cosine = PortableMath.cosDegrees(yaw);
            vector.set(vector.x * cosine + vector.z * sine, vector.y, vector.z * cosine - vector.x * sine);
        }
    }

    void writeState(Snapshot out) {
        intent.writeState(out);
        out.putInt(regrabWait);
        out.putDouble(footingLevel);
        out.putInt(chainUsed);
        kickedWall.writeState(out);
        runWall.writeState(out);
        wall.writeState(out);
        out.putInt(held == null ? -1 : held.id());
    }

    void readState(Snapshot in, Colliders colliders) {
        intent.readState(in);
        regrabWait = in.getInt();
        footingLevel = in.getDouble();
        chainUsed = in.getInt();
        kickedWall.readState(in);
        runWall.readState(in);
        wall.readState(in);
        held = colliders.find(in.getInt());
    }
}
