package dev.footwork.tiles;

import dev.footwork.core.BadInputException;
import dev.footwork.core.InputCodec;
import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;

/** What the player holds: plain, reusable data. A character finds the presses itself. */
public final class Input2 {
    /** Stores inputs in a recording. */
    public static final InputCodec<Input2> CODEC = new Codec();

    double side;
    double up;
    boolean jump;
    boolean crouch;
    boolean dash;

    /** Nothing held. */
    public Input2() {}

    /** The stick, each axis from -1 to 1: right and up are positive. Down with a jump drops through a one-way floor. */
    public Input2 move(double newSide, double newUp) {
        side = PortableMath.clamp(Require.finite("side", newSide), -1, 1);
        up = PortableMath.clamp(Require.finite("up", newUp), -1, 1);
        return this;
    }

    public Input2 jump(boolean held) {
        jump = held;
        return this;
    }

    public boolean jump() {
        return jump;
    }

    public Input2 crouch(boolean held) {
        crouch = held;
        return this;
    }

    public boolean crouch() {
        return crouch;
    }

    public Input2 dash(boolean held) {
        dash = held;
        return this;
    }

    public boolean dash() {
        return dash;
    }

    public double side() {
        return side;
    }

    public double up() {
        return up;
    }

    void copyFrom(Input2 other) {
        side = other.side;
        up = other.up;
        jump = other.jump;
        crouch = other.crouch;
        dash = other.dash;
    }

    void write(Snapshot out) {
        out.putDouble(side);
        out.putDouble(up);
        out.putInt((jump ? 1 : 0) | (crouch ? 2 : 0) | (dash ? 4 : 0));
    }

    Input2 read(Snapshot in) {
        double savedSide = in.getDouble();
        double savedUp = in.getDouble();
        if (!(Math.abs(savedSide) <= 1 && Math.abs(savedUp) <= 1)) {
            throw new BadInputException("snapshot", "it is damaged: an input is not from -1 to 1");
        }
        move(savedSide, savedUp);
        int buttons = in.getInt();
        return jump((buttons & 1) != 0).crouch((buttons & 2) != 0).dash((buttons & 4) != 0);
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
