package dev.footwork.quake;

import dev.footwork.core.Snapshot;
import dev.footwork.quake.world.Vec;
import java.util.List;

/** What every game carries from one frame to the next. */
final class Body {
    private static final List<Mode> SAVED_MODES = List.of(Mode.WALK, Mode.FLY, Mode.NOCLIP);

    final Vec position = new Vec();
    final Vec velocity = new Vec();
    Mode mode = Mode.WALK;
    boolean onGround;
    boolean crouched;
    /** Set by a jump and cleared by letting go, so that holding the key jumps once. */
    boolean jumpHeld;

    boolean waterJumping;
    /** 0 dry, 1 feet, 2 waist, 3 eyes. */
    int waterLevel;
    /** The contents at the feet. */
    int liquid;

    void write(Snapshot out) {
        write(position, out);
        write(velocity, out);
        out.putInt(SAVED_MODES.indexOf(mode));
        out.putBoolean(onGround);
        out.putBoolean(crouched);
        out.putBoolean(jumpHeld);
        out.putBoolean(waterJumping);
        out.putInt(waterLevel);
        out.putInt(liquid);
    }

    void read(Snapshot in) {
        read(position, in);
        read(velocity, in);
        mode = SAVED_MODES.get(in.getInt());
        onGround = in.getBoolean();
        crouched = in.getBoolean();
        jumpHeld = in.getBoolean();
        waterJumping = in.getBoolean();
        waterLevel = in.getInt();
        liquid = in.getInt();
    }

    /** Adding 0 turns -0 into 0, so that states which play alike also hash alike. */
    static void write(Vec vector, Snapshot out) {
        out.putFloat(vector.x + 0f);
        out.putFloat(vector.y + 0f);
        out.putFloat(vector.z + 0f);
    }

    static void read(Vec vector, Snapshot in) {
        vector.set(in.getFloat(), in.getFloat(), in.getFloat());
    }
}
