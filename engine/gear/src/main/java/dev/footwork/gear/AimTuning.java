package dev.footwork.gear;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Setting.Quantity;
import dev.footwork.motion.collision.Body;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** {@link AimSettings} worked out for one body and tick rate. A field named "kept" is the share that outlasts a tick. */
final class AimTuning {
    record Look(double maxPitch, double neckYaw, double headKept, double zoneYaw, double zonePitch) {}

    record Torso(double maxTwist, double stepTwist, double legStep, double pitchShare) {}

    record Kick(double pitch, double yaw, double back, double max, double viewShare, double kept) {}

    record Spread(double base, double perSpeed, double air, double bloom, double crouchScale) {}

    record Lean(double distance, double roll, double step, Body head) {}

    /** As they were given. */
    final AimSettings settings;
    /** Scaled to the body. */
    final AimSettings fitted;

    final double bodyHeight;
    final Look look;
    final Torso torso;
    final Kick kick;
    final Spread spread;
    final Lean lean;
    final double barrel;
    final double poseKept;

    private final double seconds;
    private final Map<WeaponPose, Hold> holds = new EnumMap<>(WeaponPose.class);

    AimTuning(AimSettings settings, double bodyHeight, double tickRate) {
        this.settings = settings;
        this.bodyHeight = bodyHeight;
        fitted = settings.scaled(bodyHeight / settings.get(AimSettings.BODY_HEIGHT));
        seconds = 1 / tickRate;
        look = new Look(
                fitted.get(AimSettings.LOOK_MAX_PITCH),
                fitted.get(AimSettings.LOOK_NECK_YAW),
                kept(AimSettings.LOOK_RETURN_TIME),
                fitted.get(AimSettings.FREE_AIM_YAW),
                fitted.get(AimSettings.FREE_AIM_PITCH));
        torso = new Torso(
                fitted.get(AimSettings.TORSO_MAX_TWIST),
                fitted.get(AimSettings.TORSO_STEP_TWIST),
                fitted.get(AimSettings.TORSO_LEG_SPEED) * seconds,
                fitted.get(AimSettings.TORSO_PITCH_SHARE));
        kick = new Kick(
                fitted.get(AimSettings.RECOIL_PITCH),
                fitted.get(AimSettings.RECOIL_YAW),
                fitted.get(AimSettings.RECOIL_BACK),
                fitted.get(AimSettings.RECOIL_MAX),
                fitted.get(AimSettings.RECOIL_VIEW_SHARE),
                kept(AimSettings.RECOIL_RECOVERY));
        spread = new Spread(
                fitted.get(AimSettings.SPREAD_BASE),
                fitted.get(AimSettings.SPREAD_PER_SPEED),
                fitted.get(AimSettings.SPREAD_AIR),
                fitted.get(AimSettings.SPREAD_BLOOM),
                fitted.get(AimSettings.SPREAD_CROUCH_SCALE));
        lean = new Lean(
                fitted.get(AimSettings.LEAN_DISTANCE),
                fitted.get(AimSettings.LEAN_ROLL),
                seconds / fitted.get(AimSettings.LEAN_TIME),
                Body.sphere(2 * fitted.get(AimSettings.LEAN_HEAD_RADIUS)));
        barrel = fitted.get(AimSettings.WEAPON_BARREL);
        poseKept = kept(AimSettings.WEAPON_POSE_TIME);
        for (WeaponPose pose : WeaponPose.values()) {
            holds.put(pose, new Hold(fitted, AimSettings.pose(pose)));
        }
    }

    /** Do not change it. */
    Hold hold(WeaponPose pose) {
        return Objects.requireNonNull(holds.get(pose));
    }

    /** Lets a value die away, and ends it before it becomes too small to matter. */
    static double fade(double value, double kept) {
        return Math.abs(value) < 1e-9 ? 0 : value * kept + 0.0;
    }

    private double kept(Quantity halfTime) {
        double time = fitted.get(halfTime);
        return time > 0 ? PortableMath.pow(0.5, seconds / time) : 0;
    }
}
