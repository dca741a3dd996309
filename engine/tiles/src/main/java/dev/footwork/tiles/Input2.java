package dev.footwork.tiles;

import dev.footwork.core.BadInputException;
import dev.footwork.core.InputCodec;
import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;

/** What the player holds: plain, reusable data. A character finds the presses itself. */
public final class Input2 {
    /** Stores inputs in a recording. */
    public static final InputCodec<Input2> CODEC = new Codec();

    public static final int JUMP = 1;
    public static final int CROUCH = 2;
    public static final int DASH = 4;

    /** This bit and all above it are free for a game's own moves. */
    public static final int FIRST_CUSTOM = 1 << 16;

    double side;
    double up;
    private int buttons;

    /** Nothing held. */
    public Input2() {}

    /** The stick, each axis from -1 to 1: right and up are positive. Down with a jump drops through a one-way floor. */
    public Input2 move(double side, double up) {
        this.side = PortableMath.clamp(Require.finite("side", side), -1, 1);
        this.up = PortableMath.clamp(Require.finite("up", up), -1, 1);
        return this;
    }

    public Input2 jump(boolean held) {
        return button(JUMP, held);
    }

    public boolean jump() {
        return isHeld(JUMP);
    }

    public Input2 crouch(boolean held) {
        return button(CROUCH, held);
    }

    public boolean crouch() {
        return isHeld(CROUCH);
    }

    public Input2 dash(boolean held) {
        return button(DASH, held);
    }

    public boolean dash() {
        return isHeld(DASH);
    }

    public double side() {
        return side;
    }

    public double up() {
        return up;
    }

    /** Holds or lets go of any button, such as {@link #FIRST_CUSTOM}. */
    public Input2 button(int bit, boolean held) {
        buttons = held ? buttons | bit : buttons & ~bit;
        return this;
    }

    public boolean isHeld(int button) {
        return (buttons & button) != 0;
    }

    /** Becomes a copy of {@code other}. */
    public Input2 set(Input2 other) {
        side = other.side;
        up = other.up;
        buttons = other.buttons;
        return this;
    }

    void write(Snapshot out) {
        out.putDouble(side);
        out.putDouble(up);
        out.putInt(buttons);
    }

    Input2 read(Snapshot in) {
        double savedSide = in.getDouble();
        double savedUp = in.getDouble();
        if (!(Math.abs(savedSide) <= 1 && Math.abs(savedUp) <= 1)) {
            throw new BadInputException("snapshot", "it is damaged: an input is not from -1 to 1");
        }
        move(savedSide, savedUp);
        buttons = in.getInt();
        return this;
    }

    private static final class Codec implements InputCodec<Input2> {
        @Override
        public String format() {
            return "tiles/1";
        }

        @Override
        public void write(Input2 input, Snapshot out) {
            input.write(out);
        }

        @Override
        public Input2 read(Snapshot in) {
            return new Input2().read(in);
        }
    }
}
