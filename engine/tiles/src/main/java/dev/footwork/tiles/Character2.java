package dev.footwork.tiles;

import dev.footwork.core.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** A ready platformer character: give it input, tick its {@link World2}, then read where it is and what happened. */
public final class Character2 {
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
        state.jumpPressed |= input.jump && !state.input.jump;
        state.dashPressed |= input.dash && !state.input.dash;
        state.input.copyFrom(input);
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

    /** Adds a move of the game's own. Moves are offered each tick in the order in which they were added. */
    public void addMove(Move2 move) {
        moves.add(move);
    }

    /** Moves it, at rest, to a place or as near as it fits; false, and no change, if that is deep in a solid. */
    public boolean teleport(double x, double y) {
        if (!body.teleport(x, y)) {
            return false;
        }
        setVelocity(0, 0);
        state.liftTimer = 0;
        state.motion = isGrounded() ? State2.GROUND : State2.AIR;
        return true;
    }

    /** Adds to the velocity, as a knock-back or a launch pad does. */
    public void impulse(double perSecondX, double perSecondY) {
        setVelocity(vx() + perSecondX, vy() + perSecondY);
    }

    /** Replaces the velocity, and ends a dash or a climb. */
    public void setVelocity(double perSecondX, double perSecondY) {
        Require.finite("a velocity", perSecondX + perSecondY);
        state.velocityX = perSecondX;
        state.velocityY = perSecondY;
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

    /** On the ground, velocity is relative to that ground and level, whatever its slope. */
    public double vx() {
        return state.velocityX + state.driftX;
    }

    public double vy() {
        return state.velocityY;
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

    void writeState(Snapshot out) {
        state.write(out);
        for (int i = 0; i < moves.size(); i++) {
            moves.get(i).writeState(out);
        }
    }

    void readState(Snapshot in) {
        state.read(in);
        for (int i = 0; i < moves.size(); i++) {
            moves.get(i).readState(in);
        }
    }
}
