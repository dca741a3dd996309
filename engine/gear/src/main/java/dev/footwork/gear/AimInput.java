package dev.footwork.gear;

import dev.footwork.core.PortableMath;

/** What the player does with the upper body during one tick. Reuse one instance. */
public final class AimInput {
    private double yaw;
    private double pitch;
    private double lean;
    private boolean freeLook;
    private boolean fire;
    private WeaponPose pose = WeaponPose.SHOULDER;

    /** No turn, with the weapon at the shoulder. */
    public AimInput() {}

    /** The degrees by which the mouse or stick turns during the tick: to the left, and up. */
    public AimInput turn(double yaw, double pitch) {
        this.yaw = finite("yaw", yaw);
        this.pitch = finite("pitch", pitch);
        return this;
    }

    /** Adds one frame's degrees to the {@link #turn}. Set that to 0 once a tick has used it. */
    public AimInput addTurn(double yaw, double pitch) {
        return turn(this.yaw + yaw, this.pitch + pitch);
    }

    /** From -1, left, to 1. */
    public AimInput lean(double side) {
        lean = PortableMath.clamp(finite("lean", side), -1, 1);
        return this;
    }

    /** While it is held, turning moves only the head. */
    public AimInput freeLook(boolean held) {
        freeLook = held;
        return this;
    }

    /** Fires one shot on this tick. The rate of fire and the ammunition are the game's. */
    public AimInput fire(boolean now) {
        fire = now;
        return this;
    }

    /** How the weapon is to be held. The change takes {@link AimSettings#WEAPON_POSE_TIME}. */
    public AimInput pose(WeaponPose pose) {
        this.pose = pose;
        return this;
    }

    public double yaw() {
        return yaw;
    }

    public double pitch() {
        return pitch;
    }

    public double lean() {
        return lean;
    }

    public boolean freeLook() {
        return freeLook;
    }

    public boolean fire() {
        return fire;
    }

    public WeaponPose pose() {
        return pose;
    }

    static double finite(String name, double value) {
        if (!(Math.abs(value) <= 1e9)) {
            throw new IllegalArgumentException(
                    "the input " + name + " must be finite and within 1e9 of 0, but is " + value);
        }
        return value;
    }
}
