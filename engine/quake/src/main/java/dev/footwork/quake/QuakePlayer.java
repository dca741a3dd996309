package dev.footwork.quake;

import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import dev.footwork.quake.world.Collision;
import dev.footwork.quake.world.QuakeLevel;
import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * A player who moves exactly as in one of the Quake games. One tick is one frame, of the length that its input gives.
 *
 * <p>The position is the games' own: the feet are 24 units lower.
 */
public final class QuakePlayer implements Simulation<QuakeInput> {
    /** The largest coordinate or speed that can be set. A float resolves an eighth of a unit up to here. */
    public static final float MAX_VALUE = 1 << 20;

    private static final List<String> VALUE_NAMES = List.of(
            "x", "y", "z", "vx", "vy", "vz", "ground", "water", "crouch", "held", "timer", "waterjump", "speed");

    private final Rules rules;
    private final Collision world;
    private final Body body = new Body();
    private final Movement movement;

    /** A player at rest, just above the level's first start point, or at the origin if it has none. */
    public QuakePlayer(Rules rules, QuakeLevel level) {
        this(rules, level.collision(rules.sweepStyle()));
        if (!level.starts().isEmpty()) {
            var origin = level.starts().get(0).origin();
            float lift = rules.sweepStyle() == Rules.Q3.sweepStyle() ? 9 : 1; // As the games lift a new player.
            setPosition((float) origin.x(), (float) origin.y(), Math.min(MAX_VALUE, (float) origin.z() + lift));
        }
    }

    /** A player at rest at the origin of any world. */
    public QuakePlayer(Rules rules, Collision world) {
        this.rules = rules;
        this.world = world;
        movement = switch (rules) {
            case NQ -> new NetQuakeMovement(body, world);
            case QW -> new QuakeWorldMovement(body, world);
            case Q2 -> new Quake2Movement(body, world);
            case Q3 -> new Quake3Movement(rules, body, world);
            case CPM -> new ProModeMovement(body, world);
        };
    }

    @Override
    public void step(QuakeInput input) {
        movement.step(input);
    }

    /** Teleports, and changes nothing else. Quake II cuts the position to eighths. */
    public void setPosition(float x, float y, float z) {
        body.position.set(checked(x), checked(y), checked(z));
        movement.placed();
    }

    /** Sets the velocity in units per second, as a jump pad does. Quake II cuts it to eighths. */
    public void setVelocity(float x, float y, float z) {
        body.velocity.set(checked(x), checked(y), checked(z));
        movement.placed();
    }

    /**
     * Changes how the player moves from the next frame on.
     *
     * @throws IllegalArgumentException unless the rules {@linkplain Rules#has have} that mode
     */
    public void setMode(Mode mode) {
        if (!rules.has(mode)) {
            throw new IllegalArgumentException(rules + " has no mode " + mode);
        }
        body.mode = mode;
    }

    public Rules rules() {
        return rules;
    }

    public Mode mode() {
        return body.mode;
    }

    /** The position in map units. Z is up, and the feet are 24 lower. */
    public float x() {
        return body.position.x;
    }

    public float y() {
        return body.position.y;
    }

    public float z() {
        return body.position.z;
    }

    /** The velocity, in units a second. */
    public float vx() {
        return body.velocity.x;
    }

    public float vy() {
        return body.velocity.y;
    }

    public float vz() {
        return body.velocity.z;
    }

    /** The horizontal speed, as players measure it. */
    public float speed() {
        return body.velocity.flatLength();
    }

    /** The height of the eyes over {@link #z}. */
    public float eyeHeight() {
        return movement.eyeHeight();
    }

    public boolean isGrounded() {
        return body.onGround;
    }

    public boolean isCrouched() {
        return body.crouched;
    }

    /** 0 dry, 1 feet, 2 waist, 3 eyes. */
    public int waterLevel() {
        return body.waterLevel;
    }

    /** Whether the player's box is inside something solid, where no game lets it walk. */
    public boolean isStuck() {
        return !movement.probe.fits(movement.box(), body.position);
    }

    @Override
    public void writeState(Snapshot out) {
        body.write(out);
        movement.write(out);
    }

    @Override
    public void readState(Snapshot in) {
        body.read(in);
        movement.read(in);
    }

    @Override
    public List<String> valueNames() {
        return VALUE_NAMES;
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
            case "ground" -> () -> body.onGround ? 1 : 0;
            case "water" -> this::waterLevel;
            case "crouch" -> () -> body.crouched ? 1 : 0;
            case "held" -> () -> body.jumpHeld ? 1 : 0;
            case "timer" -> movement::timer;
            case "waterjump" -> () -> body.waterJumping ? 1 : 0;
            case "speed" -> this::speed;
            default -> throw new IllegalArgumentException("no value is called " + name + "; there are " + VALUE_NAMES);
        };
    }

    /** Another player under the same rules in the same world, for the same thread. */
    QuakePlayer twin() {
        return new QuakePlayer(rules, world);
    }

    private static float checked(float value) {
        if (!(Math.abs(value) <= MAX_VALUE)) {
            throw new IllegalArgumentException("must be within " + (int) MAX_VALUE + " of 0, but is " + value);
        }
        return value;
    }
}
