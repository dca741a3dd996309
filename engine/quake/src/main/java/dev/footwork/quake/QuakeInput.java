package dev.footwork.quake;

import dev.footwork.core.InputCodec;
import dev.footwork.core.Snapshot;

/** The command of one frame. Mutable, so that one serves a whole run. Each setter returns this input. */
public final class QuakeInput {
    /** Angles count this many steps to a turn. */
    public static final int TURN = 65536;

    /** The longest frame, in milliseconds. */
    public static final int MAX_MSEC = 1000;

    /** For recordings. */
    public static final InputCodec<QuakeInput> CODEC = new Codec();

    private int msec;
    private int forward;
    private int side;
    private int up;
    private boolean jump;
    private short pitch;
    private short yaw;

    /** A frame of {@code msec} milliseconds with no key down, looking along +x. */
    public QuakeInput(int msec) {
        msec(msec);
    }

    /** The nearest angle to {@code degrees}, from -32768 to 32767. */
    public static int angle(double degrees) {
        return (short) Math.round(degrees * TURN / 360);
    }

    /** Takes over all of {@code other}. */
    public QuakeInput set(QuakeInput other) {
        return msec(other.msec)
                .move(other.forward, other.side, other.up)
                .jump(other.jump)
                .pitch(other.pitch)
                .yaw(other.yaw);
    }

    /** The frame's length in milliseconds, up to {@link #MAX_MSEC}. */
    public QuakeInput msec(int frameLength) {
        if (frameLength < 1 || frameLength > MAX_MSEC) {
            throw new IllegalArgumentException("msec must be from 1 to " + MAX_MSEC + ", but is " + frameLength);
        }
        msec = frameLength;
        return this;
    }

    public int msec() {
        return msec;
    }

    /**
     * Sets the keys, in the game's own units: see {@link Rules#fullForward}. More than {@link Rules#maxInput} counts as
     * that much.
     *
     * @param newSide positive to the right
     * @param newUp swims up and down. From Quake II on, 10 or more also jumps, and less than 0 crouches.
     */
    public QuakeInput move(int newForward, int newSide, int newUp) {
        forward = newForward;
        side = newSide;
        up = newUp;
        return this;
    }

    /** Sets the jump button of Quake and QuakeWorld. In the later games it stands for a full {@code up}. */
    public QuakeInput jump(boolean down) {
        jump = down;
        return this;
    }

    public boolean jump() {
        return jump;
    }

    /** A full circle is {@link #TURN}. Positive looks down. */
    public QuakeInput pitch(int newPitch) {
        pitch = (short) newPitch;
        return this;
    }

    /** A full circle is {@link #TURN}. 0 looks along +x, a quarter turn along +y. */
    public QuakeInput yaw(int newYaw) {
        yaw = (short) newYaw;
        return this;
    }

    public int forward() {
        return forward;
    }

    public int side() {
        return side;
    }

    public int up() {
        return up;
    }

    public int pitch() {
        return pitch;
    }

    public int yaw() {
        return yaw;
    }

    private static final class Codec implements InputCodec<QuakeInput> {
        @Override
        public String format() {
            return "quake/1";
        }

        @Override
        public void write(QuakeInput input, Snapshot out) {
            out.putInt(input.msec);
            out.putInt(input.forward);
            out.putInt(input.side);
            out.putInt(input.up);
            out.putBoolean(input.jump);
            out.putInt(input.pitch);
            out.putInt(input.yaw);
        }

        @Override
        public QuakeInput read(Snapshot in) {
            return new QuakeInput(in.getInt())
                    .move(in.getInt(), in.getInt(), in.getInt())
                    .jump(in.getBoolean())
                    .pitch(in.getInt())
                    .yaw(in.getInt());
        }
    }
}
