package dev.footwork.tiles;

import dev.footwork.core.Snapshot;
import java.util.List;

/** All that a character remembers between ticks, apart from its body. A timer counts ticks down to 0. */
final class CharacterState {
    private static final List<State2> MOTIONS = List.of(State2.values());

    final Input2 input = new Input2();
    boolean jumpPressed;
    boolean dashPressed;

    State2 motion = State2.AIR;
    double velocityX;
    double velocityY;
    int facing = 1;
    boolean crouched;
    boolean inWater;
    boolean crushed;

    /** In the air because of a jump whose button has not been let go. */
    boolean jumping;

    int graceTimer;
    int bufferTimer;
    int airJumpsUsed;
    int wallJumpTimer;
    /** Without control or friction, after a knock-back. */
    int stunTimer;

    double keptSpeed;
    int keptSpeedTimer;

    int dashTimer;
    int dashCooldown;
    int dashesUsed;

    /** The latest velocity of the ground, which a jump may inherit. */
    double liftX;

    double liftY;
    int liftTimer;
    /** Inherited sideways speed. It is kept apart from the character's own, which the stick would wear down. */
    double driftX;

    // Results of the latest ticks. They change nothing later, so they are not saved.
    final Events2 events = new Events2();
    double landingSpeed;

    void raise(Event2 event) {
        events.add(event);
    }

    /** Ends whatever the character was in the middle of. */
    void interrupt() {
        jumping = false;
        dashTimer = 0;
        graceTimer = 0;
        wallJumpTimer = 0;
        keptSpeedTimer = 0;
        if (motion == State2.LADDER || motion == State2.DASH) {
            motion = State2.AIR;
        }
    }

    void write(Snapshot out) {
        input.write(out);
        out.putBoolean(jumpPressed);
        out.putBoolean(dashPressed);
        out.putInt(MOTIONS.indexOf(motion));
        out.putDouble(velocityX);
        out.putDouble(velocityY);
        out.putInt(facing);
        out.putBoolean(crouched);
        out.putBoolean(inWater);
        out.putBoolean(crushed);
        out.putBoolean(jumping);
        out.putInt(graceTimer);
        out.putInt(bufferTimer);
        out.putInt(airJumpsUsed);
        out.putInt(stunTimer > 0 ? -stunTimer : wallJumpTimer); // The two never run together.
        out.putDouble(keptSpeed);
        out.putInt(keptSpeedTimer);
        out.putInt(dashTimer);
        out.putInt(dashCooldown);
        out.putInt(dashesUsed);
        out.putDouble(liftX);
        out.putDouble(liftY);
        out.putInt(liftTimer);
        out.putDouble(driftX);
    }

    void read(Snapshot in) {
        input.read(in);
        jumpPressed = in.getBoolean();
        dashPressed = in.getBoolean();
        motion = MOTIONS.get(Math.floorMod(in.getInt(), MOTIONS.size()));
        velocityX = in.getDouble();
        velocityY = in.getDouble();
        facing = in.getInt();
        crouched = in.getBoolean();
        inWater = in.getBoolean();
        crushed = in.getBoolean();
        jumping = in.getBoolean();
        graceTimer = in.getInt();
        bufferTimer = in.getInt();
        airJumpsUsed = in.getInt();
        int timer = in.getInt();
        wallJumpTimer = Math.max(0, timer);
        stunTimer = Math.max(0, -timer);
        keptSpeed = in.getDouble();
        keptSpeedTimer = in.getInt();
        dashTimer = in.getInt();
        dashCooldown = in.getInt();
        dashesUsed = in.getInt();
        liftX = in.getDouble();
        liftY = in.getDouble();
        liftTimer = in.getInt();
        driftX = in.getDouble();
        events.clear();
    }
}
