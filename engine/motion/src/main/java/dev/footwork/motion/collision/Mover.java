package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The bare controller: move by this much, and tell me what was hit. It slides along walls, follows slopes, takes steps
 * up and down, and leaves overlaps. Gravity, input and feel are the caller's.
 *
 * <p>All its vectors are in its own axes, where Y is up. Those are the world's axes unless {@link #setUp} was called.
 */
public final class Mover {
    private static final int MAX_CONTACTS = 8;
    /** A ramp that was drawn at exactly the steepest slope is still a floor after being saved in floats. */
    private static final double SLOPE_ROUNDING = 1e-4;

    final Vec3 position = new Vec3();
    final Vec3 velocity = new Vec3();
    final Hit ground = new Hit();
    final Vec3 steepFace = new Vec3();
    final Vec3 carried = new Vec3();
    final Vec3 scratch = new Vec3();
    boolean grounded;
    /** The height of what it stands on. A capsule on an edge has its feet below this. */
    double level;
    /** Whether it may have come to be inside a solid without crossing a face. */
    boolean unchecked = true;

    boolean stuck;
    boolean buried;
    boolean brushedGround;

    @Nullable
    Collider crusher;

    double carriedYaw;
    double stepped;
    double jolt;
    double leastFloorNormal;
    double steepestGradient;
    double airStepHeight;
    boolean surfs;
    boolean isObstacle;
    double launchSpeed = Double.POSITIVE_INFINITY;

    private final Probe probe;
    private final Hit[] contacts = new Hit[MAX_CONTACTS];
    private int contactCount;
    private double landingSpeed = -1;
    private double stepHeight;
    private Body body;
    private @Nullable Collider collider;

    /**
     * A mover at the origin that takes steps of a fifth of its height and floors of up to 45 degrees.
     *
     * @param shared gives the world and the working memory; any number of movers on its thread can use it
     */
    public Mover(Probe shared, Body body) {
        probe = new Probe(shared);
        this.body = body;
        Arrays.setAll(contacts, i -> new Hit());
        setStepHeight(body.height() / 5);
        setMaxSlope(45);
    }

    /** Sets the highest ledge that it walks on to, and the deepest drop that it follows. */
    public Mover setStepHeight(double height) {
        stepHeight = checked("a step height", height, Limits.MAX_COORDINATE);
        return this;
    }

    /** Sets the highest ledge that it steps on to while off the ground; at first, 0. */
    public Mover setAirStepHeight(double height) {
        airStepHeight = checked("a step height", height, Limits.MAX_COORDINATE);
        return this;
    }

    /** Sets the steepest floor. Anything steeper is a wall. */
    public Mover setMaxSlope(double degrees) {
        leastFloorNormal = PortableMath.cosDegrees(checked("a slope", degrees, 85)) - SLOPE_ROUNDING;
        steepestGradient = PortableMath.tanDegrees(degrees);
        return this;
    }

    /** Sets whether, in the air, a face too steep to stand on turns horizontal speed into lift; at first, not. */
    public Mover setSurfing(boolean surfing) {
        surfs = surfing;
        return this;
    }

    /** Sets the upward speed on a ramp, going by {@link #velocity}, above which a crest throws it; at first, none does. */
    public Mover setLaunchSpeed(double speed) {
        launchSpeed = checked("a launch speed", speed, Double.POSITIVE_INFINITY);
        return this;
    }

    /**
     * Moves, and slides along what is in the way. On the ground, a move that does not point up is a walk: its horizontal
     * part is kept and the height follows the ground. Any other move is through the air, and ends there or lands.
     */
    public void move(double dx, double dy, double dz) {
        if (!begin(dx, dy, dz)) {
            return;
        }
        if (grounded && dy <= 0) {
            double left = probe.solver.walking.walk(this, dx, dz);
            if (left > 0) {
                probe.solver.falling.move(this, dx * left, 0, dz * left, true);
            }
        } else {
            grounded = false;
            probe.solver.falling.move(this, dx, dy, dz, true);
        }
        publish();
    }

    /** Moves and slides as if nothing were ground: for swimming, flying and climbing. */
    public void slide(double dx, double dy, double dz) {
        if (begin(dx, dy, dz)) {
            grounded = false;
            probe.solver.falling.move(this, dx, dy, dz, false);
            publish();
        }
    }

    /**
     * Lets the platforms carry and push it, and clears the last move's contacts, landing and steps. Call it once a tick,
     * after they have moved and before moving.
     */
    public void followPlatforms() {
        followPlatforms(grounded ? ground.collider : null);
    }

    /** The same, carried by {@code held} instead of by the ground: for a body that hangs on to something. */
    public void followPlatforms(@Nullable Collider held) {
        clearReport(); // It is no part of the saved state, so it must not reach a tick that makes no move.
        prepare(0);
        probe.solver.riding.follow(this, held);
    }

    /** Puts the feet at a point, then leaves any overlap. If there is no way out, it {@link #isStuck} there. */
    public void place(double x, double y, double z) {
        Limits.requireFinite("a position", x, y, z);
        position.set(x, y, z);
        unchecked = true;
        grounded = false;
        if (begin(0, 0, 0)) {
            probe.solver.falling.findGround(this);
        }
        publish();
    }

    /** Changes the body, with the feet where they are. Returns false and changes nothing if there is no room. */
    public boolean resize(Body wanted) {
        boolean shrinks =
                wanted.form() == body.form() && wanted.width() == body.width() && wanted.height() <= body.height();
        if (!shrinks && !probe.fits(wanted, position.x, position.y, position.z)) {
            return false;
        }
        setBody(wanted);
        return true;
    }

    /** Changes the body whether or not there is room. The next move looks for a way out. */
    public void setBody(Body wanted) {
        body = wanted;
        publish();
    }

    /** Ends its contact with the ground, as a jump does. */
    public void leaveGround() {
        grounded = false;
    }

    /**
     * Turns its axes about the middle of the body, by the shortest way, until Y points along a vector of the world. On
     * the ground the velocity turns too.
     */
    public void setUp(double x, double y, double z) {
        Limits.requireFinite("up", x, y, z);
        if (scratch.set(x, y, z).normalize().length() == 0) {
            throw new IllegalArgumentException("up must not be the zero vector");
        }
        Pose axes = probe.axes;
        double cosine = axes.axisY.dot(scratch);
        scratch.setCross(axes.axisY, scratch);
        if (cosine < -1 + 1e-12) {
            scratch.set(axes.axisZ);
        }
        grounded &= cosine > leastFloorNormal;
        axes.rotate(position.add(0, body.height() / 2, 0));
        if (!grounded) {
            axes.rotate(velocity);
        }
        axes.turn(scratch.x, scratch.y, scratch.z, 1 + cosine);
        axes.unrotate(position).add(0, -body.height() / 2, 0);
        if (!grounded) {
            axes.unrotate(velocity);
        }
        level = position.y;
        probe.sweeper.patch.forget();
    }

    /** Changes a point or a direction from its axes to the world's. */
    public Vec3 toWorld(Vec3 vector) {
        return probe.axes.rotate(vector);
    }

    /** Changes a point or a direction from the world's axes to its own. */
    public Vec3 fromWorld(Vec3 vector) {
        return probe.axes.unrotate(vector);
    }

    /** Queries in its axes that do not see its own body. Their mask decides what it collides with. */
    public Probe probe() {
        return probe;
    }

    public Body body() {
        return body;
    }

    public double stepHeight() {
        return stepHeight;
    }

    /** The middle of the feet, in its own axes. */
    public double x() {
        return position.x;
    }

    public double y() {
        return position.y;
    }

    public double z() {
        return position.z;
    }

    /** The caller's to set and to move by. Each move removes from it what points into the surfaces that were hit. */
    public Vec3 velocity() {
        return velocity;
    }

    public boolean isGrounded() {
        return grounded;
    }

    /** What it stands on, while it {@link #isGrounded}. On the edge of a step, the normal is that of the tread. */
    public Hit ground() {
        return ground;
    }

    /** Whether a surface with this unit normal is a floor. */
    public boolean isWalkable(Vec3 normal) {
        return normal.y >= leastFloorNormal;
    }

    /** The normal of the slope or the groove that the last move slid on without standing; zero if there was none. */
    public Vec3 steepFace() {
        return steepFace;
    }

    /** How many surfaces stopped or turned the last move. */
    public int contactCount() {
        return contactCount;
    }

    /** One of the {@link #contactCount} surfaces. The next move overwrites it. */
    public Hit contact(int index) {
        return contacts[Objects.checkIndex(index, contactCount)];
    }

    /** The downward speed with which the last move landed; negative if it did not land. */
    public double landingSpeed() {
        return landingSpeed;
    }

    /** The height of the steps that the last move took; negative for steps down. */
    public double stepped() {
        return stepped;
    }

    /** The part of the last move's rise that no slope explains; negative for a drop. A camera hides it by trailing behind. */
    public double jolt() {
        return jolt;
    }

    /** Whether the last move stepped on to ground and is still rising from it. Count it as footing for a jump. */
    public boolean brushedGround() {
        return brushedGround;
    }

    /** How far the platform that it rides moved under it on this tick. */
    public Vec3 carried() {
        return carried;
    }

    /** The degrees by which the platform that it rides turned to the left on this tick. */
    public double carriedYaw() {
        return carriedYaw;
    }

    /** The velocity at which the ground conveys it. */
    public Vec3 conveyed(Vec3 out) {
        Collider floor = ground.collider;
        if (!grounded || floor == null) {
            return out.set(0, 0, 0);
        }
        return fromWorld(floor.pose.rotate(
                out.set(floor.surface().conveyorX(), 0, floor.surface().conveyorZ())));
    }

    /** Whether it is inside fixed geometry with no short way out. */
    public boolean isStuck() {
        return stuck;
    }

    /** The platform that presses it against something else, or null. Only that platform overlaps it. */
    public @Nullable Collider crusher() {
        return crusher;
    }

    /** Draws its body, velocity and contacts. */
    public void draw(Lines out) {
        new MoverSketch(this, out).draw();
    }

    /** Writes all that affects later moves, except the body and the limits, which are the caller's. */
    public void writeState(Snapshot out) {
        position.writeState(out);
        velocity.writeState(out);
        steepFace.writeState(out);
        carried.writeState(out);
        probe.axes.writeState(out);
        ground.point.writeState(out);
        ground.normal.writeState(out);
        ground.inShape.writeState(out);
        out.putInt(ground.face);
        out.putInt(grounded ? idOf(ground.collider) : -1);
        out.putInt(idOf(crusher));
        out.putDouble(level);
        out.putBoolean(unchecked);
        out.putBoolean(stuck);
        out.putBoolean(brushedGround);
        out.putInt(probe.mask());
        out.putInt(collider == null ? Layers.NONE : collider.layers());
    }

    /** Reads what {@link #writeState} wrote; {@code colliders} knows what it stood on. */
    public void readState(Snapshot in, Colliders colliders) {
        position.readState(in);
        velocity.readState(in);
        steepFace.readState(in);
        carried.readState(in);
        probe.axes.readState(in);
        ground.point.readState(in);
        ground.normal.readState(in);
        ground.inShape.readState(in);
        ground.face = in.getInt();
        ground.collider = colliders.find(in.getInt());
        grounded = ground.collider != null;
        crusher = colliders.find(in.getInt());
        level = in.getDouble();
        unchecked = in.getBoolean();
        stuck = in.getBoolean();
        brushedGround = in.getBoolean();
        probe.setMask(in.getInt());
        int layers = in.getInt();
        if (collider != null) {
            collider.restoreLayers(layers);
        }
        clearReport();
    }

    void attach(Collider own) {
        collider = own;
        probe.setIgnored(own);
        own.standFor(this);
    }

    int ownId() {
        return idOf(collider);
    }

    void standOn(Footing footing) {
        grounded = true;
        ground.set(footing.ground);
        level = footing.level;
        steepFace.set(0, 0, 0);
        velocity.y = 0;
    }

    void land(Footing footing) {
        landingSpeed = Math.max(0, -velocity.y);
        standOn(footing);
    }

    void addContact(Hit hit) {
        for (int i = 0; i < contactCount; i++) {
            if (contacts[i].collider().equals(hit.collider) && contacts[i].normal.dot(hit.normal) > 0.9999) {
                return;
            }
        }
        if (contactCount < MAX_CONTACTS) {
            contacts[contactCount++].set(hit);
        }
    }

    /** Clears the last move's report and leaves overlaps. Returns false if the body cannot move. */
    private boolean begin(double dx, double dy, double dz) {
        Limits.requireFinite("a move", dx, dy, dz);
        clearReport();
        brushedGround = false;
        steepFace.set(0, 0, 0);
        prepare(Math.max(Math.abs(dx), Math.abs(dz)));
        probe.solver.recovery.recover(this);
        // What falls off a level for days must come to rest, and not take the game down with an exception.
        boolean halts = buried || scratch.set(position).add(dx, dy, dz).length() > Limits.EDGE_OF_SPACE;
        if (halts) {
            velocity.set(0, 0, 0);
            grounded = false;
        }
        return !halts;
    }

    private void clearReport() {
        contactCount = 0;
        landingSpeed = -1;
        stepped = 0;
        jolt = 0;
    }

    /** Fetches enough at the first query of a tick for all the others, if this move is like the last. */
    private void prepare(double across) {
        if (across > 0) {
            probe.slackAcross = Math.min(1.25 * across + 8 * body.tolerance(), body.width());
        }
        probe.slackUpright = Math.min(stepHeight, body.height()) + body.width() / 4;
        probe.longMove = 4 * Math.max(body.width(), body.height());
        probe.sweeper.use(probe).use(body, body.height());
    }

    private void publish() {
        if (isObstacle && collider != null) {
            collider.refresh();
        }
    }

    private static int idOf(@Nullable Collider collider) {
        return collider == null ? -1 : collider.id();
    }

    private static double checked(String what, double value, double max) {
        if (!(value >= 0 && value <= max)) {
            throw new IllegalArgumentException(what + " must be from 0 to " + max + ", but is " + value);
        }
        return value;
    }
}
