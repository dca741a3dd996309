package dev.footwork.motion;

import dev.footwork.core.BadInputException;
import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Colliders;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.moves.ParkourMove;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A character as a {@link Move} sees it, and the order of its tick. Vectors are in the axes of the {@link #mover}, where
 * Y is up.
 */
public final class Motor {
    private static final List<Physics> PHYSICS = List.of(Physics.values());

    final Mover mover;
    final Vec3 velocity;
    /** Scratch for queries. */
    final Hit hit;

    final Controls controls = new Controls();
    final Events events = new Events();
    final Jumping jumping = new Jumping(this);
    final Crouching crouching = new Crouching(this);
    final Surroundings surroundings;
    final View view;
    final Locomotion locomotion;
    final ParkourMove parkour;
    final List<Move> moves = new ArrayList<>();

    Tuning tuning;
    Physics physics;
    boolean flying;
    boolean dead;
    /** Ticks without control or friction, after a knock-back. */
    int stunTicks;

    double carriedYaw;

    @Nullable
    Move active;

    private final Vec3 attempted = new Vec3();
    private final Vec3 floorVelocity;
    private final Vec3 belt;
    private final Vec3 spot;
    private boolean wasGrounded;
    private boolean atWall;
    private boolean atCeiling;
    private boolean wasStuck;
    private boolean wasCrushed;

    Motor(Probe shared, Scratch scratch, Tuning tuning) {
        this.tuning = tuning;
        hit = scratch.hit;
        floorVelocity = scratch.floorVelocity;
        belt = scratch.belt;
        spot = scratch.spot;
        physics = tuning.settings.get(MotionSettings.PHYSICS);
        mover = new Mover(shared, tuning.standing);
        velocity = mover.velocity();
        surroundings = new Surroundings(this, mover, scratch);
        view = new View(this, mover);
        locomotion = new Locomotion(this, mover, scratch);
        moves.add(new Dash());
        moves.add(new Ladder());
        parkour = new ParkourMove(this);
        moves.add(parkour);
    }

    /** The body, its velocity, and queries from its point of view. */
    public Mover mover() {
        return mover;
    }

    /** The input of this tick. Do not change it. */
    public Input3 input() {
        return controls.input;
    }

    /** Whether a button went down since the last tick. */
    public boolean pressed(int button) {
        return controls.pressed(button);
    }

    /** The horizontal unit vector that the character faces along. */
    public Vec3 facing(Vec3 out) {
        return out.set(controls.forward);
    }

    /** The horizontal direction of the movement input, no longer than 1. */
    public Vec3 wish(Vec3 out) {
        return controls.wish(out);
    }

    public double tickSeconds() {
        return tuning.seconds;
    }

    /** The downward acceleration, in units a second squared. */
    public double gravity() {
        return weight().gravity();
    }

    public MotionSettings settings() {
        return tuning.settings;
    }

    /** The take-off speed of a standing jump. */
    public double jumpSpeed() {
        return weight().jumpSpeed();
    }

    /** Whether it is on ground that allows a jump, or left it within the grace time. */
    public boolean hasFooting() {
        return jumping.hasFooting();
    }

    public boolean isSwimming() {
        return surroundings.isSwimming();
    }

    /** Whether a move runs now, or would be asked to start. */
    public boolean isFreeFor(Move move) {
        return !(dead || flying || stunTicks > 0) && (active == null || active.equals(move) || active.yields());
    }

    /** Changes the stance if there is room. A move that does not yield keeps it until it ends. */
    public void setCrouched(boolean crouched) {
        crouching.setCrouched(crouched);
    }

    /** Counts the velocity that it has now as a jump: it leaves the ground, and {@link Event.Type#JUMPED} is raised. */
    public void leaveAsJump() {
        jumping.leaveGround();
    }

    /**
     * For a move of several phases, whose {@link Move#name} changes as it runs: raises {@link Event.Type#MOVE_ENDED} for
     * the old name and {@link Event.Type#MOVE_STARTED} for the new one.
     */
    public void passOn(String ended, String started) {
        events.add(Event.Type.MOVE_ENDED, ended, 0, null);
        events.add(Event.Type.MOVE_STARTED, started, 0, null);
    }

    /** Whether a press of jump is still unanswered and within the buffer time. */
    public boolean isJumpWaiting() {
        return jumping.isPressWaiting();
    }

    /** Uses up a press of jump, so that the ordinary jump does not answer it too. Returns whether there was one. */
    public boolean takeJumpPress() {
        return jumping.takePress();
    }

    /** Runs this tick by the ordinary rules: jump, friction, acceleration and gravity. */
    public void moveAsUsual() {
        locomotion.tick();
    }

    /** Moves by the velocity for one tick, over the ground or through the air, under that much gravity. */
    public void coast(double gravity) {
        if (mover.isGrounded() && velocity.y <= 0) {
            walk();
            return;
        }
        takeOff();
        // Half of gravity before the move and half after gives the exact parabola, at any tick rate.
        double pull = PortableMath.clamp(tuning.maxFallSpeed + velocity.y, 0, gravity * tuning.seconds);
        attempted.set(velocity.add(0, -pull / 2, 0));
        mover.move(velocity.x * tuning.seconds, velocity.y * tuning.seconds, velocity.z * tuning.seconds);
        if (mover.landingSpeed() < 0) {
            velocity.y -= pull / 2;
        } else if (tuning.inherit == MotionSettings.Inherit.ALL && mover.isGrounded()) {
            // From here on the floor carries it, and the speed that it brought must not count twice.
            measureFloor();
            velocity.add(-floorVelocity.x, 0, -floorVelocity.z);
        }
    }

    /** Moves by the velocity for one tick, as if nothing were ground. */
    public void glide() {
        attempted.set(velocity);
        mover.slide(velocity.x * tuning.seconds, velocity.y * tuning.seconds, velocity.z * tuning.seconds);
    }

    /** Raises an {@link Event.Type#MOVE_SIGNAL}. */
    public void signal(String name, double value) {
        events.add(Event.Type.MOVE_SIGNAL, name, value, null);
    }

    Tuning.Weight weight() {
        return physics == Physics.DOOM ? tuning.doomWeight : tuning.weight;
    }

    void setTuning(Tuning changed) {
        boolean crouched = crouching.isCrouched();
        tuning = changed;
        mover.setStepHeight(changed.settings.get(MotionSettings.GROUND_STEP_HEIGHT))
                .setMaxSlope(changed.settings.get(MotionSettings.GROUND_MAX_SLOPE))
                .setLaunchSpeed(changed.settings.get(MotionSettings.GROUND_LAUNCH_SPEED))
                .setBody(crouched ? changed.crouched : changed.standing);
        parkour.retune();
    }

    /** Reads a little of each object that a tick uses, and changes nothing. The sum has no meaning. */
    double prefetch() {
        return view.feet.x
                + view.oldEyes.z
                + controls.forward.x
                + controls.input.yaw()
                + velocity.x
                + attempted.x
                + mover.x()
                + mover.steepFace().x
                + mover.ground().normal().y
                + mover.probe().mask()
                + events.size()
                + surroundings.waterLevel()
                + (jumping.hasJustJumped() ? 1 : 0)
                + (crouching.isCrouched() ? 1 : 0)
                + (surroundings.find(Role.LADDER) == null ? 1 : 0)
                + (moves.get(0) instanceof Dash ? 1 : 0);
    }

    void tick() {
        view.beginTick();
        controls.beginTick(dead);
        mover.followPlatforms(active != null && active.held() != null ? active.held() : floor());
        carriedYaw += mover.carriedYaw();
        mover.setAirStepHeight(weight().airStepHeight()).setSurfing(physics == Physics.QUAKE);
        jumping.beginTick();
        if (active == null || active.yields()) {
            crouching.beginTick();
        }
        attempted.set(0, 0, 0);
        if (!runMove()) {
            locomotion.tick();
        }
        stunTicks = Math.max(0, stunTicks - 1);
        reportGround();
        reportContacts();
        jumping.endTick();
        crouching.endTick();
        surroundings.update();
        view.endTick();
    }

    /** Takes the mover's new place as given, without the events of getting there. */
    void arrive() {
        endMove();
        wasGrounded = mover.isGrounded();
        jumping.arrive();
        surroundings.arrive();
        view.arrive();
    }

    void endMove() {
        if (active != null) {
            events.add(Event.Type.MOVE_ENDED, active.name(), 0, null);
            active.stopped();
            active = null;
        }
    }

    /** Leaves the ground, with what the settings keep of its velocity. */
    void takeOff() {
        if (mover.isGrounded()) {
            inherit(measureFloor());
            mover.leaveGround();
        }
    }

    double speedInto(Hit contact) {
        return Math.max(0, -attempted.dot(contact.normal()));
    }

    /** Adds to the velocity from outside. */
    void push(Vec3 change) {
        velocity.addScaled(change, 1);
        if (change.y > 0 && velocity.y > 0) {
            jumping.pushedUp();
            mover.leaveGround();
        }
    }

    void writeState(Snapshot out) {
        out.putInt(moves.size());
        out.putInt(PHYSICS.indexOf(physics));
        out.putBoolean(flying);
        out.putBoolean(dead);
        out.putInt(stunTicks);
        out.putBoolean(wasGrounded);
        out.putBoolean(atWall);
        out.putBoolean(atCeiling);
        out.putBoolean(wasStuck);
        out.putBoolean(wasCrushed);
        out.putInt(moves.indexOf(active));
        crouching.writeState(out);
        mover.writeState(out);
        controls.writeState(out);
        jumping.writeState(out);
        surroundings.writeState(out);
        view.writeState(out);
        for (int i = 0; i < moves.size(); i++) {
            moves.get(i).writeState(out);
        }
    }

    void readState(Snapshot in, Colliders colliders) {
        if (in.getInt() != moves.size()) {
            throw new BadInputException("snapshot", "it was saved by a character with other moves");
        }
        physics = PHYSICS.get(in.getInt());
        flying = in.getBoolean();
        dead = in.getBoolean();
        stunTicks = in.getInt();
        wasGrounded = in.getBoolean();
        atWall = in.getBoolean();
        atCeiling = in.getBoolean();
        wasStuck = in.getBoolean();
        wasCrushed = in.getBoolean();
        int running = in.getInt();
        active = running < 0 ? null : moves.get(running);
        crouching.readState(in);
        mover.readState(in, colliders);
        controls.readState(in);
        jumping.readState(in);
        surroundings.readState(in, colliders);
        view.readState(in);
        for (int i = 0; i < moves.size(); i++) {
            moves.get(i).readState(in, colliders);
        }
        events.clear();
    }

    private void walk() {
        attempted.set(velocity);
        mover.conveyed(belt).addScaled(velocity, 1).scale(tuning.seconds);
        measureFloor();
        mover.move(belt.x, 0, belt.z);
        if (!mover.isGrounded()) {
            inherit(floorVelocity);
        }
    }

    /** The velocity of the ground under it, with that of a conveyor. Another character's head gives none. */
    private Vec3 measureFloor() {
        Hit ground = mover.ground();
        mover.conveyed(floorVelocity);
        if (!ground.collider().isBody()) {
            mover.toWorld(spot.set(mover.x(), mover.y(), mover.z()));
            floorVelocity.addScaled(mover.fromWorld(ground.collider().velocityAt(spot, spot)), 1);
        }
        return floorVelocity;
    }

    private void inherit(Vec3 floor) {
        if (tuning.inherit == MotionSettings.Inherit.ALL) {
            velocity.addScaled(floor, 1);
        } else if (tuning.inherit == MotionSettings.Inherit.UPWARD) {
            velocity.y += Math.max(0, floor.y);
        }
    }

    private @Nullable Collider floor() {
        return mover.isGrounded() ? mover.ground().collider() : null;
    }

    private boolean runMove() {
        // Parkour is the last move. While it is switched off, its memory is left alone.
        int asked = moves.size() - (tuning.hasParkour ? 0 : 1);
        for (int i = 0; i < asked; i++) {
            moves.get(i).observe(this);
        }
        if (dead || flying || stunTicks > 0) {
            endMove();
            return false;
        }
        for (int i = 0; i < asked && (active == null || active.yields()); i++) {
            Move move = moves.get(i);
            if (!move.equals(active) && move.start(this)) {
                endMove();
                active = move;
                events.add(Event.Type.MOVE_STARTED, move.name(), 0, null);
                break;
            }
        }
        if (active == null) {
            return false;
        }
        if (!active.tick(this)) {
            endMove();
        }
        return true;
    }

    private void reportGround() {
        if (mover.landingSpeed() >= 0 && (!wasGrounded || jumping.hasJustJumped())) {
            events.add(Event.Type.LANDED, mover.landingSpeed(), mover.ground().collider());
        }
        if (wasGrounded && !mover.isGrounded()) {
            events.add(Event.Type.LEFT_GROUND, 0, null);
        }
        if (mover.stepped() != 0) {
            events.add(Event.Type.STEPPED, mover.stepped(), floor());
        }
        wasGrounded = mover.isGrounded();
    }

    private void reportContacts() {
        boolean wall = false;
        boolean ceiling = false;
        for (int i = 0; i < mover.contactCount(); i++) {
            Hit contact = mover.contact(i);
            double speed = speedInto(contact);
            if (contact.normal().y < -0.5) {
                if (!ceiling && !atCeiling) {
                    events.add(Event.Type.HIT_CEILING, speed, contact.collider());
                }
                ceiling = true;
            } else if (!mover.isWalkable(contact.normal()) && mover.landingSpeed() < 0) {
                if (!wall && !atWall) {
                    events.add(Event.Type.HIT_WALL, speed, contact.collider());
                }
                wall = true;
            }
        }
        if (mover.isStuck() && !wasStuck) {
            events.add(Event.Type.STUCK, 0, null);
        }
        if (mover.crusher() != null && !wasCrushed) {
            events.add(Event.Type.CRUSHED, 0, mover.crusher());
        }
        atWall = wall || (atWall && mover.landingSpeed() >= 0);
        atCeiling = ceiling;
        wasStuck = mover.isStuck();
        wasCrushed = mover.crusher() != null;
    }
}
