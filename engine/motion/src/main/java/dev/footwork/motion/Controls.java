package dev.footwork.motion;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Vec3;

/** Turns the inputs of any number of frames into the input of one tick, without losing a press. */
final class Controls {
    /** The input of this tick. A button that was tapped between two ticks is held for one. */
    final Input3 input = new Input3();

    final Vec3 forward = new Vec3().set(0, 0, -1);
    final Vec3 right = new Vec3().set(1, 0, 0);
    /** The newest input from the game. */
    final Input3 latest = new Input3();

    private int unseenPresses;
    private int pressed;
    private int released;
    private double facedYaw;

    void offer(Input3 offered) {
        unseenPresses |= offered.buttons() & ~latest.buttons();
        latest.set(offered);
    }

    void beginTick(boolean ignored) {
        int before = input.buttons();
        input.set(latest).button(unseenPresses, true);
        pressed = ignored ? 0 : unseenPresses;
        unseenPresses = 0;
        if (ignored) {
            input.move(0, 0).up(0).button(-1, false);
        }
        released = before & ~input.buttons();
        face();
    }

    boolean pressed(int button) {
        return (pressed & button) != 0;
    }

    boolean released(int button) {
        return (released & button) != 0;
    }

    /** The horizontal direction of the movement input, no longer than 1. */
    Vec3 wish(Vec3 out) {
        out.set(forward).scale(input.forward()).addScaled(right, input.side());
        return out.length() > 1 ? out.normalize() : out;
    }

    /** Up and down input, with jump and crouch. */
    double upward() {
        return input.up() + (input.isHeld(Input3.JUMP) ? 1 : 0) - (input.isHeld(Input3.CROUCH) ? 1 : 0);
    }

    void writeState(Snapshot out) {
        latest.writeState(out);
        input.writeState(out);
        out.putInt(unseenPresses);
    }

    void readState(Snapshot in) {
        latest.readState(in);
        input.readState(in);
        unseenPresses = in.getInt();
        face();
    }

    private void face() {
        if (input.yaw() != facedYaw) {
            facedYaw = input.yaw();
            double sine = PortableMath.sinDegrees(facedYaw);
            double cosine = PortableMath.cosDegrees(facedYaw);
            forward.set(0 - sine, 0, 0 - cosine);
            right.set(cosine, 0, 0 - sine);
        }
    }
}
