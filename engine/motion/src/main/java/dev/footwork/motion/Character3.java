package dev.footwork.motion;

import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Layers;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Parkour;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A character that is driven by {@link Input3}. {@link World3#spawn} makes one. Everything here is in the world's axes,
 * and every change may be made between ticks.
 *
 * <p>As a {@link Simulation} it steps and saves alone, against a world that stands still: for prediction, or to run one
 * player's late inputs again.
 */
public final class Character3 implements Simulation<Input3> {
    private static final List<String> VALUES = List.of("x", "y", "z", "vx", "vy", "vz", "speed", "ground");

    final Motor motor;

    private final World3 world;
    private final Mover mover;
    private final Collider collider;
    private final Vec3 scratch = new Vec3();
    private long ticks;
    private long furthestTick;

    Character3(World3 world, Tuning tuning, double x, double y, double z) {
        this.world = world;
        motor = new Motor(world.probe(), world.scratch(), tuning);
        mover = motor.mover;
        motor.setTuning(tuning);
        mover.place(x, y, z);
        motor.arrive();
        collider = world.colliders().add(mover);
        if (!tuning.settings.get(MotionSettings.BODY_BLOCKS)) {
            collider.setLayers(Layers.NONE);
        }
        ticks = world.ticks();
    }

    /** Copies the input, which then holds until the next call. A tap between two ticks is not lost. */
    public void setInput(Input3 input) {
        motor.controls.offer(input);
    }

    /** The middle of the feet after the last tick. */
    public double x() {
        return motor.view.feet.x;
    }

    public double y() {
        return motor.view.feet.y;
    }

    public double z() {
        return motor.view.feet.z;
    }

    /** The velocity, in units a second. On the ground it is horizontal, and relative to the ground. */
    public double vx() {
        return velocity().x;
    }

    public double vy() {
        return velocity().y;
    }

    public double vz() {
        return velocity().z;
    }

    /** The horizontal speed. */
    public double speed() {
        return motor.velocity.horizontalLength();
    }

    /** The yaw of the last tick's input, in degrees: 0 faces -Z, and it grows to the left. */
    public double yaw() {
        return motor.controls.input.yaw();
    }

    /** The pitch of the last tick's input, in degrees: positive looks up. */
    public double pitch() {
        return motor.controls.input.pitch();
    }

    /** The feet at the moment of the frame, between the last two ticks: where to draw the model. */
    public double drawX() {
        return between(motor.view.oldFeet.x, x());
    }

    public double drawY() {
        return between(motor.view.oldFeet.y, y());
    }

    public double drawZ() {
        return between(motor.view.oldFeet.z, z());
    }

    /** The eyes at the moment of the frame, smoothed over steps and crouching: where to put the camera. */
    public double eyeX() {
        return between(motor.view.oldEyes.x, motor.view.eyes.x);
    }

    public double eyeY() {
        return between(motor.view.oldEyes.y, motor.view.eyes.y);
    }

    public double eyeZ() {
        return between(motor.view.oldEyes.z, motor.view.eyes.z);
    }

    /** The degrees by which to roll the view to the right at the moment of the frame. */
    public double roll() {
        return between(motor.view.oldRoll, motor.view.roll);
    }

    /** The degrees by which its platform turned it during the last call of tick or advance. Add them to the yaw. */
    public double carriedYaw() {
        return motor.carriedYaw;
    }

    /**
     * What it is doing, for animation: {@code ground}, {@code crouch}, {@code slide}, {@code air}, {@code water},
     * {@code fly}, or the name of the {@link Move} that runs, such as {@code ladder} or {@code dash}.
     */
    public String state() {
        return motor.active != null
                ? motor.active.name()
                : motor.locomotion.gait().name();
    }

    /** How far the running move has come, from 0 to 1; 0 if none runs. */
    public double progress() {
        return motor.active != null ? motor.active.progress() : 0;
    }

    /** Which parkour moves are possible here, and why the others are not. */
    public Parkour parkour() {
        return motor.parkour;
    }

    /** Turns a direction from its own axes, in which Y is its {@linkplain #setUp up}, into the world's. */
    public Vec3 toWorld(Vec3 direction) {
        return mover.toWorld(direction);
    }

    public boolean isGrounded() {
        return mover.isGrounded();
    }

    public boolean isCrouched() {
        return motor.crouching.isCrouched();
    }

    /** Whether it is inside fixed geometry, with no short way out. */
    public boolean isStuck() {
        return mover.isStuck();
    }

    /** The platform that is crushing it, or null. */
    public @Nullable Collider crusher() {
        return mover.crusher();
    }

    /** 0 dry, 1 with the feet in water, 2 with the waist (it swims), 3 with the eyes. */
    public int waterLevel() {
        return motor.surroundings.waterLevel();
    }

    /** What happened in the latest {@link World3#tick} or {@link World3#advance}. The next one overwrites it. */
    public Events events() {
        return motor.events;
    }

    /** Fills {@code out} with what it stands on, and returns false if it stands on nothing. */
    public boolean ground(Hit out) {
        if (isGrounded()) {
            toWorld(out.set(mover.ground()));
        }
        return isGrounded();
    }

    /** How many surfaces stopped or turned it during the last tick. */
    public int contactCount() {
        return mover.contactCount();
    }

    /** Fills {@code out} with one of them, for example to push a rigid body of the game's own. */
    public Hit contact(int index, Hit out) {
        return toWorld(out.set(mover.contact(index)));
    }

    /** The speed with which it went into one of them: how hard to push. */
    public double contactSpeed(int index) {
        return motor.speedInto(mover.contact(index));
    }

    /** How far the ground lies below the feet at a distance ahead, up to {@code depth}: negative for a rise. */
    public double dropAhead(double distance, double depth) {
        double above = body().height() / 2;
        Vec3 at = motor.facing(scratch).scale(distance).add(mover.x(), mover.y() + above, mover.z());
        Hit hit = motor.hit;
        if (mover.probe().ray(mover.x(), at.y, mover.z(), at.x - mover.x(), 0, at.z - mover.z(), hit)) {
            return -above;
        }
        return mover.probe().ray(at.x, at.y, at.z, 0, -above - depth, 0, hit) ? mover.y() - hit.point().y : depth;
    }

    /** The body as it is now, standing or crouched. */
    public Body body() {
        return mover.body();
    }

    /** Stands for it in hits. Its layers say who collides with it, and it can hold user data. */
    public Collider collider() {
        return collider;
    }

    /** Sets the {@link Layers} that it collides with; at first, all. */
    public void setMask(int mask) {
        mover.probe().setMask(mask);
    }

    public MotionSettings settings() {
        return motor.tuning.settings;
    }

    /**
     * Changes the settings, and with them the body and the physics. Returns false and changes nothing if the new body
     * has no room. They are taken as they are, in the world's unit, and are not part of the saved state.
     */
    public boolean setSettings(MotionSettings settings) {
        Tuning tuning = world.tuningFor(settings);
        if (!mover.resize(isCrouched() ? tuning.crouched : tuning.standing)) {
            return false;
        }
        motor.setTuning(tuning);
        motor.physics = settings.get(MotionSettings.PHYSICS);
        return true;
    }

    public Physics physics() {
        return motor.physics;
    }

    /** Switches the physics, and keeps the velocity. This is part of the saved state. */
    public void setPhysics(Physics physics) {
        motor.physics = physics;
    }

    public boolean isFlying() {
        return motor.flying;
    }

    /** A flier has no gravity, and goes where it looks. */
    public void setFlying(boolean flying) {
        motor.flying = flying;
    }

    public boolean isDead() {
        return motor.dead;
    }

    /** A dead character ignores its input. Gravity and friction still act on it. */
    public void setDead(boolean dead) {
        motor.dead = dead;
    }

    /** Makes it stand along another direction than +Y, with gravity against it. Yaw is carried along by the turn. */
    public void setUp(double x, double y, double z) {
        mover.setUp(x, y, z);
        motor.surroundings.arrive();
        motor.view.locate();
    }

    /** Adds a move of the game's own. Moves that were added later are asked first. */
    public void addMove(Move move) {
        motor.moves.add(0, move);
    }

    /** Adds to the velocity. A push upwards lifts it off the ground. */
    public void impulse(double vx, double vy, double vz) {
        motor.push(mover.fromWorld(finite(vx, vy, vz)));
    }

    /** Replaces the velocity, in units a second. An upward one lifts it off the ground. */
    public void setVelocity(double vx, double vy, double vz) {
        Vec3 wanted = mover.fromWorld(finite(vx, vy, vz));
        motor.velocity.set(0, 0, 0);
        motor.push(wanted);
    }

    /** An impulse, after which neither input nor friction acts for that many seconds. It ends any move. */
    public void knockBack(double vx, double vy, double vz, double seconds) {
        if (!(seconds >= 0 && seconds <= 3600)) {
            throw new IllegalArgumentException("a knock-back must last from 0 to 3600 s, but lasts " + seconds);
        }
        impulse(vx, vy, vz);
        motor.stunTicks = Math.max(1, motor.tuning.ticks(seconds));
    }

    /**
     * Puts the feet at a point, or just clear of what they overlap there, and keeps the velocity. Returns false and
     * changes nothing if the body would be stuck there.
     */
    public boolean teleport(double x, double y, double z) {
        Vec3 to = mover.fromWorld(finite(x, y, z));
        Snapshot before = world.spareSnapshot();
        before.clear();
        mover.writeState(before);
        double vy = motor.velocity.y;
        mover.place(to.x, to.y, to.z);
        if (mover.isStuck() || mover.crusher() != null) {
            mover.readState(before, world.colliders());
            return false;
        }
        if (vy > 0) {
            mover.leaveGround();
            motor.velocity.y = vy;
        }
        motor.arrive();
        return true;
    }

    @Override
    public void step(Input3 input) {
        setInput(input);
        beginFrame();
        tick();
    }

    @Override
    public void writeState(Snapshot out) {
        out.putLong(ticks);
        motor.writeState(out);
    }

    @Override
    public void readState(Snapshot in) {
        ticks = in.getLong();
        motor.readState(in, world.colliders());
    }

    @Override
    public List<String> valueNames() {
        return VALUES;
    }

    @Override
    public DoubleSupplier value(String name) {
        return switch (name) {
            case "x" -> this::x;
            case "y" -> this::y;
            case "z" -> this::z;
            case "vx" -> this::vx;
            case "vy" -> this::vy;
            case "vz" -> this::vz;
            case "speed" -> this::speed;
            case "ground" -> () -> isGrounded() ? 1 : 0;
            default -> throw new IllegalArgumentException("no value is named " + name + "; there are " + VALUES);
        };
    }

    void beginFrame() {
        motor.events.clear();
        motor.carriedYaw = 0;
    }

    void tick() {
        ticks++;
        motor.events.beginTick(ticks, ticks <= furthestTick);
        furthestTick = Math.max(furthestTick, ticks);
        motor.tick();
    }

    private Vec3 velocity() {
        return mover.toWorld(scratch.set(motor.velocity));
    }

    private Hit toWorld(Hit hit) {
        mover.toWorld(hit.point());
        mover.toWorld(hit.normal());
        return hit;
    }

    private double between(double before, double now) {
        return now + (before - now) * (1 - world.blend());
    }

    private Vec3 finite(double x, double y, double z) {
        if (!(scratch.set(x, y, z).length() <= 1e12)) {
            throw new IllegalArgumentException("a vector must be finite and within 1e12 of 0, but is " + scratch);
        }
        return scratch;
    }
}
