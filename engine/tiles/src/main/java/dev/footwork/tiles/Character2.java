package dev.footwork.tiles;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * A ready platformer character: give it input, tick its {@link World2}, then read where it is and what happened.
 *
 * <p>As a {@link Simulation} it steps and saves alone, against a world that stands still: for prediction, or to run one
 * player's late inputs again.
 */
public final class Character2 implements Simulation<Input2> {
    static final List<String> VALUES = List.of("x", "y", "vx", "vy", "speed", "ground");

    final CharacterState state = new CharacterState();
    final List<Move2> moves = new ArrayList<>();
    Rules rules;

    private final World2 world;
    private final Body2 body;

    Character2(World2 world, TileSettings settings, double x, double y) {
        this.world = world;
        rules = world.rulesFor(settings);
        body = new Body2(world, rules.width, rules.height);
        rules.applyTo(body);
        body.spawnAt(x, y);
        state.motion = isGrounded() ? State2.GROUND : State2.AIR;
    }

    /** Copies the input, which holds until the next call. A press is kept until a tick has seen it. */
    public void setInput(Input2 input) {
        state.jumpPressed |= input.jump() && !state.input.jump();
        state.dashPressed |= input.dash() && !state.input.dash();
        state.input.set(input);
    }

    public TileSettings settings() {
        return rules.settings;
    }

    /**
     * Changes the settings while running. They are not part of a saved state.
     *
     * @return false, and no change, if the new body does not fit where it is
     */
    public boolean setSettings(TileSettings settings) {
        Rules newRules = world.rulesFor(settings);
        if (!body.resize(newRules.width, state.crouched ? newRules.crouchHeight : newRules.height)) {
            return false;
        }
        rules = newRules;
        rules.applyTo(body);
        return true;
    }

    /** Adds a move of the game's own. Moves that were added later are asked first. */
    public void addMove(Move2 move) {
        moves.add(0, move);
    }

    /**
     * Puts the feet at a place, or as near as the body fits, and keeps the velocity. It ends a dash or a climb.
     *
     * @return false, and no change, if that is deep in a solid
     */
    public boolean teleport(double x, double y) {
        if (!body.teleport(x, y)) {
            return false;
        }
        state.interrupt();
        state.liftTimer = 0;
        state.motion = isGrounded() ? State2.GROUND : State2.AIR;
        return true;
    }

    /** Adds to the velocity, as a launch pad does. Steering acts on it at once; {@link #knockBack} holds that off. */
    public void impulse(double vx, double vy) {
        setVelocity(vx() + vx, vy() + vy);
    }

    /** An impulse, after which neither input nor friction acts for that many seconds, and no {@link Move2} runs. */
    public void knockBack(double vx, double vy, double seconds) {
        Require.between("a knock-back's seconds", seconds, 0, 3600);
        impulse(vx, vy);
        state.stunTimer = (int) Math.max(1, Math.round(seconds / world.tickSeconds));
    }

    /** Replaces the velocity, in world units a second, and ends a dash or a climb. */
    public void setVelocity(double vx, double vy) {
        Require.finite("a velocity", vx + vy);
        state.velocityX = vx;
        state.velocityY = vy;
        state.driftX = 0;
        state.interrupt();
    }

    /** Its box: contacts, the ground, and what lies ahead. */
    public Body2 body() {
        return body;
    }

    /** The middle of the feet. */
    public double x() {
        return body.x;
    }

    public double y() {
        return body.y;
    }

    /** Where to draw it between ticks; see {@link World2#advance}. */
    public double drawX() {
        return body.drawX();
    }

    public double drawY() {
        return body.drawY();
    }

    /** In world units a second. On the ground, velocity is relative to that ground and level, whatever its slope. */
    public double vx() {
        return state.velocityX + state.driftX;
    }

    public double vy() {
        return state.velocityY;
    }

    /** The speed along the ground: sideways, or in any direction when seen from above. */
    public double speed() {
        return rules.topDown ? PortableMath.length(vx(), vy()) : Math.abs(vx());
    }

    /** Whether it is too deep in a solid to move. */
    public boolean isStuck() {
        return body.isStuck();
    }

    /** Always true when seen from above. */
    public boolean isGrounded() {
        return body.grounded || rules.topDown;
    }

    public boolean isCrouched() {
        return state.crouched;
    }

    /** 1 for right, -1 for left. */
    public int facing() {
        return state.facing;
    }

    /** What it is doing, for animation. */
    public State2 state() {
        return state.motion;
    }

    /** What happened in the latest {@link World2#tick} or {@link World2#advance}. The next one overwrites it. */
    public Events2 events() {
        return state.events;
    }

    /** The downward speed of the latest landing or bounce. */
    public double landingSpeed() {
        return state.landingSpeed;
    }

    @Override
    public void step(Input2 input) {
        setInput(input);
        state.events.clear();
        body.beginTick();
        world.platformer.tick(this);
    }

    @Override
    public void writeState(Snapshot out) {
        body.writeState(out);
        writeOwnState(out);
    }

    @Override
    public void readState(Snapshot in) {
        body.readState(in);
        readOwnState(in);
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
            case "vx" -> this::vx;
            case "vy" -> this::vy;
            case "speed" -> this::speed;
            case "ground" -> () -> isGrounded() ? 1 : 0;
            default -> throw new IllegalArgumentException("no value is named " + name + "; there are " + VALUES);
        };
    }

    /** All but the body, which the world saves with the others. */
    void writeOwnState(Snapshot out) {
        state.write(out);
        for (int i = 0; i < moves.size(); i++) {
            moves.get(i).writeState(out);
        }
    }

    void readOwnState(Snapshot in) {
        state.read(in);
        for (int i = 0; i < moves.size(); i++) {
            moves.get(i).readState(in);
        }
    }
}
