package dev.footwork.doom.space;

import static dev.footwork.doom.space.Fixed.UNIT;
import static dev.footwork.doom.space.Fixed.mul;

/** The rules of movement that need no map: thrust, friction and gravity. */
public final class Physics {
    /** The most momentum on one axis that a move keeps. */
    public static final int MAX_MOMENTUM = 30 * UNIT;
    /** Below this on both axes, friction stops a body whose player gives no movement. */
    public static final int STOP_SPEED = UNIT / 16;

    private static final int FRICTION = 59392;
    private static final int THRUST_PER_SPEED = 2048;

    private Physics() {}

    /** What a command adds to x momentum. Forward and strafe round separately, and their sum is not normalised. */
    public static int thrustX(int angle, int forward, int strafe) {
        return thrust(forward, Angles.cos(angle)) + thrust(strafe, Angles.cos(angle - Angles.DEG_90));
    }

    public static int thrustY(int angle, int forward, int strafe) {
        return thrust(forward, Angles.sin(angle)) + thrust(strafe, Angles.sin(angle - Angles.DEG_90));
    }

    /** What one speed of a command adds on one axis, given the sine or cosine of its direction. */
    public static int thrust(int speed, int direction) {
        return mul(speed * THRUST_PER_SPEED, direction);
    }

    public static int capped(int momentum) {
        return Math.max(-MAX_MOMENTUM, Math.min(MAX_MOMENTUM, momentum));
    }

    public static int afterFriction(int momentum) {
        return mul(momentum, FRICTION);
    }

    /**
     * Slows a body on its floor.
     *
     * @param steered whether its player's command has forward or sideways movement
     * @return whether it came to a stop
     */
    public static boolean applyFriction(Body body, boolean steered) {
        int momX = body.momX();
        int momY = body.momY();
        if (!steered && Math.abs(momX) < STOP_SPEED && Math.abs(momY) < STOP_SPEED) {
            body.setMomentum(0, 0);
            return true;
        }
        body.setMomentum(afterFriction(momX), afterFriction(momY));
        return false;
    }

    /** Puts a body that has reached its floor on it, and returns true; otherwise lets gravity pull, if it has weight. */
    public static boolean landOrFall(Body body, boolean hasWeight) {
        if (body.z() <= body.floor()) {
            body.setVertical(body.floor(), Math.max(0, body.momZ()));
            return true;
        }
        if (hasWeight) {
            body.setVertical(body.z(), body.momZ() == 0 ? -2 * UNIT : body.momZ() - UNIT);
        }
        return false;
    }

    /** Keeps a body under its ceiling, and returns whether that was needed. */
    public static boolean stopAtCeiling(Body body) {
        if (body.z() + body.height() <= body.ceiling()) {
            return false;
        }
        body.setVertical(body.ceiling() - body.height(), Math.min(0, body.momZ()));
        return true;
    }
}
