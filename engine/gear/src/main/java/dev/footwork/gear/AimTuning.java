package dev.footwork.gear;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Setting.Quantity;
import dev.footwork.motion.collision.Body;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** {@link AimSettings} worked out for one tick rate. A field named "kept" is the share that outlasts a tick. */
final class AimTuning {
    record Look(double maxPitch, double neckYaw, double headKept, double zoneYaw, double zonePitch) {}

    record Torso(double maxTwist, double stepTwist, double legStep, double pitchShare) {}

    record Kick(double pitch, double yaw, double back, double max, double viewShare, double kept) {}

    record Spread(double base, double perSpeed, double air, double bloom, double crouchScale) {}

    record Lean(double distance, double roll, double step, Body head) {}

    final AimSettings settings;
    final Look look;
    final Torso torso;
    final Kick kick;
    final Spread spread;
    final Lean lean;
    final double barrel;
    final double poseKept;

    private final double seconds;
    private final Map<WeaponPose, Hold> holds = new EnumMap<>(WeaponPose.class);

    AimTuning(AimSettings settings, double tickRate) {
        this.settings = settings;
        seconds = 1 / tickRate;
        look = new Look(
                settings.get(AimSettings.LOOK_MAX_PITCH),
                settings.get(AimSettings.LOOK_NECK_YAW),
                kept(AimSettings.LOOK_RETURN_TIME),
                settings.get(AimSettings.FREE_AIM_YAW),
                settings.get(AimSettings.FREE_AIM_PITCH));
        torso = new Torso(
                settings.get(AimSettings.TORSO_MAX_TWIST),
                settings.get(AimSettings.TORSO_STEP_TWIST),
                settings.get(AimSettings.TORSO_LEG_SPEED) * seconds,
                settings.get(AimSettings.TORSO_PITCH_SHARE));
        kick = new Kick(
                settings.get(AimSettings.RECOIL_PITCH),
                settings.get(AimSettings.RECOIL_YAW),
                settings.get(AimSettings.RECOIL_BACK),
                settings.get(AimSettings.RECOIL_MAX),
                settings.get(AimSettings.RECOIL_VIEW_SHARE),
                kept(AimSettings.RECOIL_RECOVERY));
        spread = new Spread(
                settings.get(AimSettings.SPREAD_BASE),
                settings.get(AimSettings.SPREAD_PER_SPEED),
                settings.get(AimSettings.SPREAD_AIR),
                settings.get(AimSettings.SPREAD_BLOOM),
                settings.get(AimSettings.SPREAD_CROUCH_SCALE));
        lean = new Lean(
                settings.get(AimSettings.LEAN_DISTANCE),
                settings.get(AimSettings.LEAN_ROLL),
                seconds / settings.get(AimSettings.LEAN_TIME),
                Body.sphere(2 * settings.get(AimSettings.LEAN_HEAD_RADIUS)));
        barrel = settings.get(AimSettings.WEAPON_BARREL);
        poseKept = kept(AimSettings.WEAPON_POSE_TIME);
        for (WeaponPose pose : WeaponPose.values()) {
            holds.put(pose, new Hold(settings, AimSettings.pose(pose)));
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
        double time = settings.get(halfTime);
        return time > 0 ? PortableMath.pow(0.5, seconds / time) : 0;
    }
}
