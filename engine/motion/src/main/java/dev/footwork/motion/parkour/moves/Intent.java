package dev.footwork.motion.parkour.moves;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.Input3;
import dev.footwork.motion.Motor;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Trigger;
import org.jspecify.annotations.Nullable;

/** Reads the input as {@link Trigger}s and directions. */
final class Intent {
    /** A stick counts as a key beyond this. */
    private static final double KEY_DOWN = 0.5;
    /** And as held at all beyond this. */
    private static final double DEAD_ZONE = 0.05;

    private final Motor motor;
    private final Vec3 scratch = new Vec3();
    private int sideKey;
    private int forwardKey;
    private boolean jumpHeld;
    private int sidePress;
    private int forwardPress;
    private boolean jumpReleased;

    Intent(Motor motor) {
        this.motor = motor;
    }

    void beginTick() {
        Input3 input = motor.input();
        int side = key(input.side());
        int forward = key(input.forward());
        sidePress = side == sideKey ? 0 : side;
        forwardPress = forward == forwardKey ? 0 : forward;
        sideKey = side;
        forwardKey = forward;
        jumpReleased = jumpHeld && !input.isHeld(Input3.JUMP);
        jumpHeld = input.isHeld(Input3.JUMP);
    }

    /** Whether no trigger fires. */
    boolean isIdle() {
        return !(jumpHeld
                || jumpReleased
                || isMoving()
                || motor.isJumpWaiting()
                || motor.input().isHeld(Input3.CROUCH));
    }

    boolean fires(Trigger trigger) {
        return switch (trigger) {
            case JUMP_PRESS -> motor.isJumpWaiting();
            case JUMP_PRESS_STILL -> motor.isJumpWaiting() && !isMoving();
            case JUMP_RELEASE -> jumpReleased;
            case JUMP_HELD -> jumpHeld || motor.isJumpWaiting();
            case MOVE_PRESS -> sidePress != 0 || forwardPress != 0;
            case MOVE_HELD -> isMoving();
            case CROUCH_PRESS -> motor.pressed(Input3.CROUCH);
            case CROUCH_HELD -> motor.input().isHeld(Input3.CROUCH);
        };
    }

    /** Whether a trigger that fires began on this tick. */
    boolean isFresh(Trigger trigger) {
        return switch (trigger) {
            case JUMP_PRESS, JUMP_PRESS_STILL, JUMP_HELD -> motor.pressed(Input3.JUMP);
            case JUMP_RELEASE -> jumpReleased;
            case MOVE_PRESS, MOVE_HELD -> sidePress != 0 || forwardPress != 0;
            case CROUCH_PRESS, CROUCH_HELD -> motor.pressed(Input3.CROUCH);
        };
    }

    /** Whether the button that a trigger watches is still down. */
    boolean isKeptUp(Trigger trigger) {
        return switch (trigger) {
            case JUMP_PRESS, JUMP_PRESS_STILL, JUMP_RELEASE, JUMP_HELD -> jumpHeld;
            case MOVE_PRESS, MOVE_HELD -> isMoving();
            case CROUCH_PRESS, CROUCH_HELD -> motor.input().isHeld(Input3.CROUCH);
        };
    }

    /** Whether a trigger points along a horizontal unit vector. A button, or a mere question, points everywhere. */
    boolean points(@Nullable Trigger trigger, double x, double z) {
        if (trigger == Trigger.MOVE_PRESS) {
            Vec3 ahead = motor.facing(scratch);
            return forwardPress * ahead.dot(x, 0, z) + sidePress * ahead.dot(z, 0, -x) > 0.5;
        }
        return trigger != Trigger.MOVE_HELD || motor.wish(scratch).normalize().dot(x, 0, z) > 0.5;
    }

    /** The direction of the movement input or, without any, of the view. */
    Vec3 heading(Vec3 out) {
        return isMoving() ? motor.wish(out).normalize() : motor.facing(out);
    }

    boolean isMoving() {
        Input3 input = motor.input();
        return Math.abs(input.side()) > DEAD_ZONE || Math.abs(input.forward()) > DEAD_ZONE;
    }

    boolean holdsForward() {
        return motor.input().forward() > DEAD_ZONE;
    }

    /** 1 for right, -1 for left, or 0. */
    int sideKey() {
        return sideKey;
    }

    boolean hasNewSideKey() {
        return sidePress != 0;
    }

    void writeState(Snapshot out) {
        out.putInt(sideKey);
        out.putInt(forwardKey);
        out.putBoolean(jumpHeld);
    }

    void readState(Snapshot in) {
        sideKey = in.getInt();
        forwardKey = in.getInt();
        jumpHeld = in.getBoolean();
    }

    private static int key(double axis) {
        return axis > KEY_DOWN ? 1 : axis < -KEY_DOWN ? -1 : 0;
    }
}
