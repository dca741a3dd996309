package dev.footwork.motion;

import dev.footwork.core.InputCodec;
import dev.footwork.core.Snapshot;

/** What the player holds now: axes and buttons, as plain data. The character finds the presses. Reuse one instance. */
public final class Input3 {
    /** Writes inputs to a {@link dev.footwork.core.Recording}. */
    public static final InputCodec<Input3> CODEC = new InputCodec<>() {
        @Override
        public String format() {
            return "motion/1";
        }

        @Override
        public void write(Input3 input, Snapshot out) {
            input.writeState(out);
        }

        @Override
        public Input3 read(Snapshot in) {
            var input = new Input3();
            input.readState(in);
            return input;
        }
    };

    public static final int JUMP = 1;
    public static final int CROUCH = 2;
    public static final int DASH = 4;
    /** This bit and all above it are free for a game's own moves. */
    public static final int FIRST_CUSTOM = 1 << 16;

    private double side;
    private double forward;
    private double up;
    private double yaw;
    private double pitch;
    private boolean animated;
    private int buttons;

    /** Nothing held, facing -Z. */
    public Input3() {}

    /** Each from -1 to 1; right and forward are positive. Under Doom physics, a side of 1.25 is the fastest strafe. */
    public Input3 move(double side, double forward) {
        this.side = finite("side", side);
        this.forward = finite("forward", forward);
        animated = false;
        return this;
    }

    /** Replaces {@link #move} by the velocity of an animation, in units a second, which is then taken as it is. */
    public Input3 rootMotion(double sideSpeed, double forwardSpeed) {
        move(sideSpeed, forwardSpeed);
        animated = true;
        return this;
    }

    /** From -1 to 1, for swimming and flying. Jump and crouch add to it. */
    public Input3 up(double amount) {
        up = finite("up", amount);
        return this;
    }

    /** 0 faces -Z, and it grows to the left. */
    public Input3 yaw(double degrees) {
        yaw = finite("yaw", degrees);
        return this;
    }

    /** Positive looks up. */
    public Input3 pitch(double degrees) {
        pitch = finite("pitch", degrees);
        return this;
    }

    public Input3 jump(boolean held) {
        return button(JUMP, held);
    }

    public boolean jump() {
        return isHeld(JUMP);
    }

    public Input3 crouch(boolean held) {
        return button(CROUCH, held);
    }

    public boolean crouch() {
        return isHeld(CROUCH);
    }

    public Input3 dash(boolean held) {
        return button(DASH, held);
    }

    public boolean dash() {
        return isHeld(DASH);
    }

    /** Holds or lets go of any button, such as {@link #FIRST_CUSTOM}. */
    public Input3 button(int bit, boolean held) {
        buttons = held ? buttons | bit : buttons & ~bit;
        return this;
    }

    /** Becomes a copy of {@code other}. */
    public Input3 set(Input3 other) {
        side = other.side;
        forward = other.forward;
        up = other.up;
        yaw = other.yaw;
        pitch = other.pitch;
        animated = other.animated;
        buttons = other.buttons;
        return this;
    }

    public double side() {
        return side;
    }

    public double forward() {
        return forward;
    }

    public double up() {
        return up;
    }

    public double yaw() {
        return yaw;
    }

    public double pitch() {
        return pitch;
    }

    public boolean isRootMotion() {
        return animated;
    }

    public boolean isHeld(int button) {
        return (buttons & button) != 0;
    }

    int buttons() {
        return buttons;
    }

    void writeState(Snapshot out) {
        out.putDouble(side);
        out.putDouble(forward);
        out.putDouble(up);
        out.putDouble(yaw);
        out.putDouble(pitch);
        out.putBoolean(animated);
        out.putInt(buttons);
    }

    void readState(Snapshot in) {
        move(in.getDouble(), in.getDouble())
                .up(in.getDouble())
                .yaw(in.getDouble())
                .pitch(in.getDouble());
        animated = in.getBoolean();
        buttons = in.getInt();
    }

    private static double finite(String name, double value) {
        if (!(Math.abs(value) <= 1e9)) {
            throw new IllegalArgumentException(
                    "the input " + name + " must be finite and within 1e9 of 0, but is " + value);
        }
        return value;
    }
}
