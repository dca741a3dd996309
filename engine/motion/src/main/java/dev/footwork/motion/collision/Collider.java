package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * A shape, or a character's body, at a place in a world.
 *
 * <p>There are two ways to change its place. {@link #place} and {@link #orient} act at once and take nobody along.
 * {@link #moveTo}, {@link #turnTo}, {@link #setVelocity} and {@link #setSpin} make it a platform: it moves during the
 * next tick, carries its riders and pushes what is in its way. Place, motion and layers are part of the saved state.
 */
public final class Collider {
    final Pose pose = new Pose();
    final Pose previous = new Pose();
    final ColliderTree.Node leaf;
    /** All that it covered during the last tick. */
    final Region reach = new Region();

    private final Colliders owner;
    private final int id;
    private final Shape shape;
    private final Region localBounds;
    private final Region before = new Region();
    private final Pose next = new Pose();
    private final Vec3 velocity = new Vec3();
    private final Vec3 spin = new Vec3();
    private final Vec3 launch = new Vec3();
    private @Nullable Mover mover;
    private @Nullable Body body;
    private @Nullable Object userData;
    private Role role = Role.SOLID;
    private Surface surface = Surface.NORMAL;
    private int layers = Layers.LEVEL;
    private boolean hollow;
    private boolean moved;
    private boolean removed;

    Collider(Colliders owner, int id, Shape shape) {
        this.owner = owner;
        this.id = id;
        this.shape = shape;
        localBounds = shape.bounds();
        leaf = new ColliderTree.Node(this);
    }

    /** Counts up in the order of adding, so worlds that are built alike agree on it. */
    public int id() {
        return id;
    }

    public Shape shape() {
        return shape;
    }

    /** Whether it is a character's body. */
    public boolean isBody() {
        return body != null;
    }

    /** Where the shape's origin is after the last tick; for a character, the middle of its body. */
    public double x() {
        return currentPose().position.x;
    }

    public double y() {
        return currentPose().position.y;
    }

    public double z() {
        return currentPose().position.z;
    }

    public int layers() {
        return layers;
    }

    /** Sets its {@link Layers}. {@link Layers#NONE} switches it off, which, unlike removing it, a restore can undo. */
    public Collider setLayers(int layers) {
        this.layers = layers;
        return appear();
    }

    public Role role() {
        return role;
    }

    /** Whether it blocks, reports, is swum in or is climbed. At first it is solid. */
    public Collider setRole(Role role) {
        if (role == Role.WATER && shape.solidCount() == 0) {
            throw new IllegalArgumentException("water needs an inside: build its shape from boxes or convex solids");
        }
        this.role = role;
        return appear();
    }

    public Surface surface() {
        return surface;
    }

    public Collider setSurface(Surface surface) {
        this.surface = surface;
        return this;
    }

    /** The velocity that it gives to a character that enters it; zero unless it is a launch pad. */
    public Vec3 launch(Vec3 out) {
        return out.set(launch);
    }

    /** Makes it a launch pad: a trigger that sets the velocity of a character that enters it. */
    public Collider setLaunch(double vx, double vy, double vz) {
        Limits.requireFinite("a launch velocity", vx, vy, vz);
        launch.set(vx, vy, vz);
        return setRole(Role.TRIGGER);
    }

    /** Says that a closed mesh whose faces point outwards is a room, so that a body in it is not reported as stuck. */
    public Collider setHollow(boolean hollow) {
        this.hollow = hollow;
        return this;
    }

    public @Nullable Object userData() {
        return userData;
    }

    /** Anything of the game's own. It is no part of a saved state. */
    public Collider setUserData(@Nullable Object userData) {
        this.userData = userData;
        return this;
    }

    /** Puts the shape's origin at a point, at once. */
    public Collider place(double x, double y, double z) {
        moveTo(x, y, z);
        pose.position.set(x, y, z);
        previous.position.set(x, y, z);
        return appear();
    }

    /** Sets the rotation about Y, at once. */
    public Collider orient(double yawDegrees) {
        return turnTo(yawDegrees).takeRotation();
    }

    /** Sets the rotation to a quaternion, at once. */
    public Collider orient(double x, double y, double z, double w) {
        return turnTo(x, y, z, w).takeRotation();
    }

    /** Moves the shape's origin to a point during the next tick. */
    public Collider moveTo(double x, double y, double z) {
        Limits.requireFinite("a position", x, y, z);
        next.position.set(x, y, z);
        return this;
    }

    /** Turns to a rotation about Y during the next tick. */
    public Collider turnTo(double yawDegrees) {
        next.setYaw(yawDegrees);
        return this;
    }

    /** Turns to a quaternion during the next tick. */
    public Collider turnTo(double x, double y, double z, double w) {
        next.setRotation(x, y, z, w);
        return this;
    }

    /** Keeps moving on every tick. */
    public Collider setVelocity(double vx, double vy, double vz) {
        Limits.requireFinite("a velocity", vx, vy, vz);
        velocity.set(vx, vy, vz);
        return this;
    }

    /** Keeps turning about the shape's origin on every tick, in degrees a second about each axis of the world. */
    public Collider setSpin(double aboutX, double aboutY, double aboutZ) {
        Limits.requireFinite("a spin", aboutX, aboutY, aboutZ);
        spin.set(aboutX, aboutY, aboutZ);
        return this;
    }

    /** How fast the part of it at {@code point} moved during the last tick. */
    public Vec3 velocityAt(Vec3 point, Vec3 out) {
        double x = point.x;
        double y = point.y;
        double z = point.z;
        if (!moved) {
            return mover == null ? out.set(0, 0, 0) : mover.toWorld(out.set(mover.velocity));
        }
        return previous.toWorld(pose.toLocal(out.set(x, y, z))).add(-x, -y, -z).scale(-1 / owner.tickSeconds());
    }

    /** Changes a point of the shape into a point of the world. */
    public Vec3 toWorld(Vec3 point) {
        return currentPose().toWorld(point);
    }

    /** Changes a point of the world into a point of the shape. */
    public Vec3 toLocal(Vec3 point) {
        return currentPose().toLocal(point);
    }

    @Override
    public String toString() {
        return "collider " + id + (userData == null ? "" : " (" + userData + ")");
    }

    @Nullable
    Body body() {
        return body;
    }

    int faceAt(Vec3 inShape) {
        return owner.faceAt((Mesh) shape, inShape);
    }

    boolean isHollow() {
        return hollow;
    }

    boolean hasMoved() {
        return moved;
    }

    boolean isPresent() {
        return layers != Layers.NONE && !removed;
    }

    void markRemoved() {
        removed = true;
        refresh();
    }

    /** Makes it the body of a mover, which calls {@link #refresh} after each move while it is an obstacle. */
    void standFor(Mover own) {
        mover = own;
        refresh();
    }

    /** A body that nobody collides with does not keep up with its mover until it is asked. */
    Pose currentPose() {
        if (mover != null) {
            body = mover.body();
            mover.toWorld(pose.position.set(mover.position).add(0, body.height() / 2, 0));
        }
        return pose;
    }

    void advance(double seconds) {
        next.position.addScaled(velocity, seconds);
        double rate = spin.length();
        if (rate > 0) {
            double sine = PortableMath.sinDegrees(rate * seconds / 2) / rate;
            next.turn(spin.x * sine, spin.y * sine, spin.z * sine, PortableMath.cosDegrees(rate * seconds / 2));
        }
        if (moved || !next.sameAs(pose)) {
            previous.set(pose);
            pose.set(next);
            refresh();
        }
    }

    void writeState(Snapshot out) {
        out.putInt(layers);
        pose.writeState(out);
        previous.writeState(out);
        next.writeState(out);
        velocity.writeState(out);
        spin.writeState(out);
    }

    void readState(Snapshot in) {
        layers = in.getInt();
        pose.readState(in);
        previous.readState(in);
        next.readState(in);
        velocity.readState(in);
        spin.readState(in);
        refresh();
    }

    void restoreLayers(int saved) {
        layers = saved;
        refresh();
    }

    Collider appear() {
        refresh();
        if (body == null && isPresent() && role == Role.SOLID) {
            owner.warnMoversIn(reach);
        }
        return this;
    }

    private Collider takeRotation() {
        pose.setRotation(next);
        previous.setRotation(next);
        return appear();
    }

    void refresh() {
        currentPose();
        if (mover != null && body != null) {
            mover.isObstacle = isPresent();
            // A cube, since the character's up may point anywhere.
            double half = Math.max(body.width(), body.height()) / 2;
            reach.centre.set(pose.position);
            reach.half.set(half, half, half);
            owner.reindex(this, reach.update(false), half / 2);
        } else {
            moved = !previous.sameAs(pose);
            reach.setUnion(reach.setToWorld(localBounds, pose), before.setToWorld(localBounds, previous));
            owner.reindex(this, reach, moved ? reach.half.length() / 8 : 0);
        }
    }
}
