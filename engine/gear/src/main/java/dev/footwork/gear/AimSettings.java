package dev.footwork.gear;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Setting;
import dev.footwork.core.Setting.Quantity;
import dev.footwork.core.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How an {@link Aim} behaves. No setting depends on the tick rate. Lengths, in u, are those for a body of
 * {@link #BODY_HEIGHT}: an aim scales them to its character, so one preset suits a level in any unit.
 */
public final class AimSettings extends Settings<AimSettings> {
    /**
     * The keys of one {@link WeaponPose}. Take them from {@link #pose}; there is no use in making one. The grip's place
     * counts from the eye, and the scales multiply.
     */
    public record PoseSettings(
            Quantity right,
            Quantity up,
            Quantity forward,
            Quantity pitch,
            Quantity spreadScale,
            Quantity recoilScale,
            Quantity deadZoneScale) {
        List<Quantity> all() {
            return List.of(right, up, forward, pitch, spreadScale, recoilScale, deadZoneScale);
        }
    }

    private static final String PER_SPEED = "degrees per u/s";

    public static final Quantity BODY_HEIGHT = Setting.quantity(
            "body.height", "u", 1.8, 1e-4, 1e6, "The body that the lengths are for. They are scaled to any other.");

    public static final Quantity LOOK_MAX_PITCH =
            angle("look.max_pitch", 85, 90, "How far it looks and aims up or down.");
    public static final Quantity LOOK_NECK_YAW =
            angle("look.neck_yaw", 80, 180, "How far free look turns the head aside.");
    public static final Quantity LOOK_RETURN_TIME =
            time("look.return_time", 0.06, "The half-time with which the head comes back after free look.");

    public static final Quantity FREE_AIM_YAW =
            angle("free_aim.yaw", 8, 90, "How far the weapon turns aside before the view follows; 0 for no free aim.");
    public static final Quantity FREE_AIM_PITCH = angle("free_aim.pitch", 5, 90, "The same, up and down.");

    public static final Quantity TORSO_MAX_TWIST =
            angle("torso.max_twist", 70, 180, "The most between torso and legs.");
    public static final Quantity TORSO_STEP_TWIST =
            angle("torso.step_twist", 45, 180, "Standing, the legs turn after the torso beyond this twist.");
    public static final Quantity TORSO_LEG_SPEED =
            Setting.quantity("torso.leg_speed", "degrees/s", 360, 0, 1e6, "How fast the legs turn.");
    public static final Quantity TORSO_PITCH_SHARE = share("torso.pitch_share", 0.4, "The torso's share of the pitch.");

    public static final Quantity RECOIL_PITCH = angle("recoil.pitch", 1.5, 90, "How far a shot kicks the weapon up.");
    public static final Quantity RECOIL_YAW = angle("recoil.yaw", 0.6, 90, "The most that it kicks to either side.");
    public static final Quantity RECOIL_BACK = length("recoil.back", 0.04, "How far it pushes the weapon back.");
    public static final Quantity RECOIL_MAX = angle("recoil.max", 15, 90, "The most that the kicks add up to.");
    public static final Quantity RECOIL_VIEW_SHARE = share("recoil.view_share", 0.5, "The share that the eye feels.");
    public static final Quantity RECOIL_RECOVERY =
            time("recoil.recovery", 0.12, "The half-time of recoil and of bloom.");

    public static final Quantity SPREAD_BASE =
            angle("spread.base", 0.5, 90, "The half-angle of the shots' cone at rest.");
    public static final Quantity SPREAD_PER_SPEED =
            Setting.quantity("spread.per_speed", PER_SPEED, 0.3, 0, 1e6, "What running adds.");
    public static final Quantity SPREAD_AIR = angle("spread.air", 3, 90, "What being off the ground adds.");
    public static final Quantity SPREAD_BLOOM = angle("spread.bloom", 0.4, 90, "What each shot adds, for a while.");
    public static final Quantity SPREAD_CROUCH_SCALE =
            scale("spread.crouch_scale", 0.6, "Scales the cone while crouched.");

    public static final Quantity LEAN_DISTANCE = length("lean.distance", 0.45, "How far the eye goes aside.");
    public static final Quantity LEAN_ROLL = angle("lean.roll", 12, 90, "The roll of the view at full lean.");
    public static final Quantity LEAN_TIME = time("lean.time", 0.2, "How long a full lean takes.");
    public static final Quantity LEAN_HEAD_RADIUS = Setting.quantity(
            "lean.head_radius", "u", 0.12, 1e-4, 1e6, "How far a leaning eye keeps from walls: cover the near plane.");

    public static final Quantity WEAPON_BARREL = length("weapon.barrel", 0.5, "From the grip to the muzzle.");
    public static final Quantity WEAPON_POSE_TIME =
            time("weapon.pose_time", 0.05, "The half-time of a change of pose.");

    private static final PoseSettings LOWERED = pose("lowered", 0.15, -0.45, 0.2, -40, 4, 1, 0);
    private static final PoseSettings HIP = pose("hip", 0.2, -0.45, 0.25, 0, 3, 1.5, 1);
    private static final PoseSettings SHOULDER = pose("shoulder", 0.15, -0.18, 0.3, 0, 1, 1, 0.5);
    private static final PoseSettings SIGHTS = pose("sights", 0, -0.06, 0.28, 0, 0.3, 0.7, 0);

    private AimSettings() {
        super("aim", listAll());
    }

    private AimSettings(Values values) {
        super(values);
    }

    /** A rifle in the hands of a person 1.8 m tall. */
    public static AimSettings rifle() {
        return new AimSettings().asPreset("rifle");
    }

    /** The keys of a pose, as in {@code with(pose(WeaponPose.HIP).spreadScale(), 2)}. */
    public static PoseSettings pose(WeaponPose pose) {
        return switch (pose) {
            case LOWERED -> LOWERED;
            case HIP -> HIP;
            case SHOULDER -> SHOULDER;
            case SIGHTS -> SIGHTS;
        };
    }

    /**
     * The same aim in another unit: every length is multiplied by {@code factor}, as far as its range allows. After
     * {@code scaled(32)}, further changes are given in Quake's map units.
     */
    public AimSettings scaled(double factor) {
        if (!(factor > 0 && Double.isFinite(factor))) {
            throw new IllegalArgumentException("a scale must be finite and above 0, but is " + factor);
        }
        Map<Setting, Object> changes = new LinkedHashMap<>();
        for (Setting setting : all()) {
            if (setting instanceof Quantity quantity) {
                double value = switch (quantity.unit()) {
                    case "u" -> get(quantity) * factor;
                    case PER_SPEED -> get(quantity) / factor;
                    default -> get(quantity);
                };
                changes.put(quantity, PortableMath.clamp(value, quantity.min(), quantity.max()));
            }
        }
        return withAll(changes);
    }

    @Override
    protected AimSettings create(Values values) {
        return new AimSettings(values);
    }

    private static List<Setting> listAll() {
        var all = new ArrayList<Setting>(
                List.of(BODY_HEIGHT, LOOK_MAX_PITCH, LOOK_NECK_YAW, LOOK_RETURN_TIME, FREE_AIM_YAW, FREE_AIM_PITCH));
        Collections.addAll(all, TORSO_MAX_TWIST, TORSO_STEP_TWIST, TORSO_LEG_SPEED, TORSO_PITCH_SHARE);
        Collections.addAll(all, RECOIL_PITCH, RECOIL_YAW, RECOIL_BACK, RECOIL_MAX, RECOIL_VIEW_SHARE, RECOIL_RECOVERY);
        Collections.addAll(all, SPREAD_BASE, SPREAD_PER_SPEED, SPREAD_AIR, SPREAD_BLOOM, SPREAD_CROUCH_SCALE);
        Collections.addAll(all, LEAN_DISTANCE, LEAN_ROLL, LEAN_TIME, LEAN_HEAD_RADIUS, WEAPON_BARREL, WEAPON_POSE_TIME);
        for (WeaponPose pose : WeaponPose.values()) {
            all.addAll(pose(pose).all());
        }
        return all;
    }

    private static PoseSettings pose(
            String name,
            double right,
            double up,
            double forward,
            double pitch,
            double spread,
            double recoil,
            double zone) {
        String group = "pose." + name + ".";
        return new PoseSettings(
                Setting.quantity(group + "right", "u", right, -1e6, 1e6, "The grip's place to the right of the eye."),
                Setting.quantity(group + "up", "u", up, -1e6, 1e6, "Its place above the eye."),
                Setting.quantity(group + "forward", "u", forward, -1e6, 1e6, "Its place in front of the eye."),
                Setting.quantity(
                        group + "pitch", "degrees", pitch, -90, 90, "How far the weapon points above the aim."),
                scale(group + "spread_scale", spread, "Scales the cone of the shots."),
                scale(group + "recoil_scale", recoil, "Scales the recoil."),
                share(group + "dead_zone_scale", zone, "Scales the dead zone of free aim."));
    }

    private static Quantity angle(String name, double initial, double max, String doc) {
        return Setting.quantity(name, "degrees", initial, 0, max, doc);
    }

    private static Quantity time(String name, double initial, String doc) {
        return Setting.quantity(name, "s", initial, 0, 3600, doc);
    }

    private static Quantity length(String name, double initial, String doc) {
        return Setting.quantity(name, "u", initial, 0, 1e6, doc);
    }

    private static Quantity share(String name, double initial, String doc) {
        return Setting.quantity(name, "", initial, 0, 1, doc);
    }

    private static Quantity scale(String name, double initial, String doc) {
        return Setting.quantity(name, "", initial, 0, 100, doc);
    }
}
