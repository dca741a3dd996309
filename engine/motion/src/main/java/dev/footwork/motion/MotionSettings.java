package dev.footwork.motion;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Setting;
import dev.footwork.core.Setting.Choice;
import dev.footwork.core.Setting.Flag;
import dev.footwork.core.Setting.Quantity;
import dev.footwork.core.Settings;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.parkour.ParkourSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a {@link Character3} moves. Start from one of the {@link Presets} and change it with {@code with}, or with the
 * shorthands here. No setting depends on the tick rate; u is the world's unit of length.
 */
public final class MotionSettings extends Settings<MotionSettings> {
    /** As a top speed or a half-time: there is none. */
    public static final double NONE = -1;

    private static final double INFINITY = Double.POSITIVE_INFINITY;
    private static final double FAR = 1e9;
    /** One of Doom's map units in metres, for a player of 56 units who is 1.8 m tall. */
    private static final double MAP_UNIT = 1.8 / 56;

    private static final String PER_SPEED = "degrees per u/s";

    /** What a character keeps of a platform's or a conveyor's velocity when it leaves it. */
    public enum Inherit {
        ALL,
        UPWARD,
        NONE
    }

    /** How falling earns time for a crouch slide. */
    public enum SlideRule {
        /** Each landing grants a time that grows with the fall. */
        LANDING,
        /** Time is saved up while falling upright, and is lost by jumping or standing. */
        QUAKE4
    }

    /**
     * The keys of the factors for each direction of input, which scale both acceleration and top speed. Take them from
     * {@link #INPUT} or a {@link Context}; there is no use in making one.
     */
    public record Scales(Quantity forward, Quantity backward, Quantity side, Quantity up) {}

    /**
     * The keys of one way of moving, as in {@code with(GROUND.maxSpeed(), 7)}. Take them from the constants here; there is
     * no use in making one. Crouching shares the scales of the ground.
     */
    public record Context(
            Quantity acceleration, Quantity maxSpeed, Quantity friction, Quantity stopSpeed, Scales scales) {}

    public static final Choice<Physics> PHYSICS =
            Setting.choice("physics", Physics.STEER, Physics.values(), "How input turns into velocity.");
    public static final Quantity GRAVITY = amount("gravity", "u/s^2", 24, "Downward acceleration.");

    public static final Choice<Body.Form> BODY_FORM =
            Setting.choice("body.form", Body.Form.CAPSULE, Body.Form.values(), "The outline of the body.");
    public static final Quantity BODY_WIDTH =
            size("body.width", 0.6, "The diameter of a capsule, or the side of a box.");
    public static final Quantity BODY_HEIGHT = size("body.height", 1.8, "The height when standing.");
    public static final Quantity BODY_EYE_LEVEL =
            share("body.eye_level", 0.92, "The height of the eyes, as a share of the body's.");
    public static final Flag BODY_BLOCKS =
            Setting.flag("body.blocks", true, "Whether it starts as an obstacle to other characters.");

    public static final Scales INPUT = scales("input");

    public static final Context GROUND = context("ground", scales("ground"), 60, 6, 0.05, 2);
    public static final Quantity GROUND_STEP_HEIGHT =
            amount("ground.step_height", "u", 0.35, "The highest step up, and the deepest step down.");
    public static final Quantity GROUND_MAX_SLOPE =
            Setting.quantity("ground.max_slope", "degrees", 46, 0, 85, "The steepest floor.");
    public static final Quantity GROUND_LAUNCH_SPEED = unlimited(
            "ground.launch_speed", "u/s", "Going up a ramp faster than this, it leaves the ground at the crest.");
    public static final Quantity GROUND_LEDGE_FRICTION =
            factor("ground.ledge_friction", 0, "Coasting towards a drop, half-times are divided by 1 plus this.");
    public static final Choice<Inherit> GROUND_INHERIT = Setting.choice(
            "ground.inherit", Inherit.ALL, Inherit.values(), "What it keeps of a platform's velocity on leaving it.");

    public static final Context CROUCH = context("crouch", GROUND.scales(), 40, 2.5, 0.05, 2);
    public static final Quantity CROUCH_HEIGHT = size("crouch.height", 1, "The height when crouched.");
    public static final Quantity CROUCH_TIME = time("crouch.time", 0.12, "How long the eyes take to go down or up.");

    public static final Context AIR = context("air", scales("air"), 20, 6, NONE, 0);
    public static final Quantity AIR_STEP_HEIGHT =
            amount("air.step_height", "u", 0, "The highest step up while in the air.");
    public static final Quantity AIR_MAX_FALL_SPEED =
            unlimited("air.max_fall_speed", "u/s", "Gravity adds nothing beyond this speed.");
    public static final Flag AIR_FLAWED_MOVE =
            Setting.flag("air.flawed_move", false, "Holding jump or crouch weakens air control.");

    public static final Context FLY = context("fly", scales("fly"), 40, 10, 0.15, 2);

    public static final Context WATER = context("water", scales("water"), 15, 3, 0.25, 0);
    public static final Quantity WATER_WADING_SCALE =
            factor("water.wading_scale", 0.75, "Scales acceleration and top speed with only the feet in water.");
    public static final Quantity WATER_GRAVITY_SCALE =
            factor("water.gravity_scale", 0.1, "The share of gravity that acts on a swimmer.");
    public static final Quantity WATER_EXIT_HEIGHT = amount(
            "water.exit_height", "u", 1.4, "The highest bank, above its feet, that a swimmer at the surface climbs.");
    public static final Flag WATER_INSTANT_VERTICAL = Setting.flag(
            "water.instant_vertical", false, "Jump and crouch set the vertical speed to half the top speed.");
    public static final Flag WATER_SURFACE_TENSION =
            Setting.flag("water.surface_tension", false, "Upward speed is lost on surfacing.");

    public static final Context SLIDE = context("slide", scales("slide"), 10, 2.5, 0.7, 2);
    public static final Choice<SlideRule> SLIDE_RULE =
            Setting.choice("slide.rule", SlideRule.LANDING, SlideRule.values(), "How falling earns slide time.");
    public static final Quantity SLIDE_TIME = time("slide.time", 0, "The slide time that any landing gives.");
    public static final Quantity SLIDE_TIME_SCALE =
            factor("slide.time_scale", 0, "Seconds of slide earned by a second of falling.");
    public static final Quantity SLIDE_TIME_MAX = time("slide.time_max", 0, "The longest slide; 0 for no limit.");
    public static final Flag SLIDE_AUTO =
            Setting.flag("slide.auto", false, "A held crouch slides again on each landing.");
    public static final Flag SLIDE_EASY =
            Setting.flag("slide.easy", false, "Crouching in the air costs no slide time.");

    public static final Quantity JUMP_HEIGHT =
            amount("jump.height", "u", 1.2, "The height of a standing jump; 0 for no jumping.");
    public static final Quantity JUMP_RELEASE_FACTOR =
            share("jump.release_factor", 0.5, "The share of upward speed kept on letting go; 1 for a fixed height.");
    public static final Quantity JUMP_GRACE_TIME =
            time("jump.grace_time", 0.1, "A jump still works this long after leaving a ledge.");
    public static final Quantity JUMP_BUFFER_TIME =
            time("jump.buffer_time", 0.12, "A press this long before landing still jumps.");
    public static final Flag JUMP_HOLD_QUEUES =
            Setting.flag("jump.hold_queues", false, "A press waits for the ground as long as it is held.");
    public static final Flag JUMP_AUTOHOP =
            Setting.flag("jump.autohop", false, "A held jump jumps again on each landing.");
    public static final Quantity JUMP_AIR_JUMPS =
            Setting.count("jump.air_jumps", 0, 0, 1000, "Further jumps before landing.");
    public static final Quantity JUMP_DOUBLE_FACTOR =
            factor("jump.double_factor", 0, "The share of an upward velocity that a jump adds to.");
    public static final Quantity JUMP_RAMP_FACTOR =
            share("jump.ramp_factor", 0, "Blends from a flat jump to one that keeps the velocity along a ramp.");
    public static final Quantity JUMP_MAX_SLOPE =
            Setting.quantity("jump.max_slope", "degrees", 90, 1, 90, "Floors this steep or steeper allow no jump.");
    public static final Flag JUMP_WHILE_CROUCHED =
            Setting.flag("jump.while_crouched", true, "Whether it can jump while crouched.");
    public static final Flag JUMP_GROUND_TICK = Setting.flag(
            "jump.ground_tick", false, "The tick of a jump still has the ground's friction and acceleration.");

    public static final Quantity DASH_SPEED = amount("dash.speed", "u/s", 0, "The speed of a dash; 0 for no dashing.");
    public static final Quantity DASH_TIME = time("dash.time", 0.15, "How long a dash lasts.");
    public static final Quantity DASH_COOLDOWN =
            time("dash.cooldown", 0.6, "The wait after a dash. In the air there is one dash.");

    public static final Quantity LADDER_SPEED =
            amount("ladder.speed", "u/s", 3, "The speed of climbing; 0 to ignore ladders.");

    public static final Quantity VIEW_STEP_SMOOTHING =
            time("view.step_smoothing", 0.05, "The half-time with which the eyes catch up after a step.");
    public static final Quantity VIEW_ROLL_SCALE =
            amount("view.roll_scale", PER_SPEED, 0, "How much sideways speed rolls the view.");
    public static final Quantity VIEW_ROLL_SPEED =
            amount("view.roll_speed", "degrees/s", 22.5, "How fast the roll may change.");
    public static final Quantity VIEW_ROLL_MAX =
            Setting.quantity("view.roll_max", "degrees", 5, 0, 180, "The largest roll; 0 for no limit.");

    public static final Quantity DOOM_FORWARD_SPEED = amount(
            "doom.forward_speed", "u/s", 1750 / 3.0 * MAP_UNIT, "Where running forward settles under Doom physics.");
    public static final Quantity DOOM_SIDE_SPEED =
            amount("doom.side_speed", "u/s", 1400 / 3.0 * MAP_UNIT, "Where running sideways settles.");
    public static final Quantity DOOM_FRICTION = Setting.quantity(
            "doom.friction", "s", Friction.halfTimeFromKept(0.90625, 35), 0, 1000, "The half-time on the ground.");
    public static final Quantity DOOM_STOP_SPEED =
            amount("doom.stop_speed", "u/s", 35 / 16.0 * MAP_UNIT, "Without input, a slower body stops dead.");
    public static final Quantity DOOM_AIR_CONTROL =
            share("doom.air_control", 1 / 256.0, "The share of the thrust that acts in the air.");
    public static final Quantity DOOM_GRAVITY = amount("doom.gravity", "u/s^2", 1225 * MAP_UNIT, "Replaces gravity.");
    public static final Quantity DOOM_JUMP_HEIGHT =
            amount("doom.jump_height", "u", 36 * MAP_UNIT, "Replaces jump.height.");
    public static final Quantity DOOM_CROUCH_TIME = time("doom.crouch_time", 6 / 35.0, "Replaces crouch.time.");

    /** Every setting at its initial value, which makes the modern preset. */
    MotionSettings() {
        super("motion", listAll());
    }

    private MotionSettings(Values values) {
        super(values);
        requireAtMost(CROUCH_HEIGHT, BODY_HEIGHT, "");
        requireAtMost(GROUND_STEP_HEIGHT, BODY_HEIGHT, "");
        if (get(BODY_FORM) == Body.Form.CAPSULE) {
            requireAtMost(BODY_WIDTH, CROUCH_HEIGHT, " in a capsule");
        }
    }

    @Override
    protected MotionSettings create(Values values) {
        return new MotionSettings(values);
    }

    /** Sets the standing height, and the crouched height in proportion. */
    public MotionSettings bodyHeight(double height) {
        BODY_HEIGHT.check(height);
        double crouched = get(CROUCH_HEIGHT) * (height / get(BODY_HEIGHT));
        double least = get(BODY_FORM) == Body.Form.CAPSULE ? Math.min(get(BODY_WIDTH), height) : 0;
        return withAll(Map.of(BODY_HEIGHT, height, CROUCH_HEIGHT, PortableMath.clamp(crouched, least, height)));
    }

    /** Sets the height of a standing jump, in the world's unit, and keeps the gravity. */
    public MotionSettings jumpHeight(double height) {
        return with(JUMP_HEIGHT, height);
    }

    /** Sets the jump's height, and the gravity with which it peaks after that many seconds. */
    public MotionSettings jump(double height, double secondsToPeak) {
        if (!(secondsToPeak > 0)) {
            throw new IllegalArgumentException("secondsToPeak must be above 0, but is " + secondsToPeak);
        }
        return jumpHeight(height).with(GRAVITY, 2 * height / (secondsToPeak * secondsToPeak));
    }

    /** Sets the top speed on the ground and in the air, and the acceleration that reaches it in that many seconds. */
    public MotionSettings run(double speed, double secondsToFullSpeed) {
        return withAll(Map.of(GROUND.maxSpeed(), speed, AIR.maxSpeed(), speed))
                .with(GROUND.acceleration(), speed / secondsToFullSpeed);
    }

    /** The same movement in another unit: every length is multiplied by {@code factor}. 1 / 32.0 makes Quake metric. */
    public MotionSettings scaled(double factor) {
        if (!(factor > 0 && factor < INFINITY)) {
            throw new IllegalArgumentException("a scale must be finite and above 0, but is " + factor);
        }
        Map<Setting, Object> changes = new LinkedHashMap<>();
        for (Setting setting : all()) {
            if (setting instanceof Quantity quantity && get(quantity) > 0) {
                if (quantity.unit().startsWith("u")) {
                    changes.put(quantity, get(quantity) * factor);
                } else if (quantity.unit().equals(PER_SPEED)) {
                    changes.put(quantity, get(quantity) / factor);
                }
            }
        }
        return withAll(changes);
    }

    /** The body when standing. */
    public Body body() {
        return new Body(get(BODY_FORM), get(BODY_WIDTH), get(BODY_HEIGHT));
    }

    private void requireAtMost(Quantity smaller, Quantity larger, String where) {
        if (get(smaller) > get(larger)) {
            throw new IllegalArgumentException(
                    smaller + " (" + get(smaller) + ") must not be above " + larger + " (" + get(larger) + ")" + where);
        }
    }

    private static List<Setting> listAll() {
        var all = new ArrayList<Setting>(
                List.of(PHYSICS, GRAVITY, BODY_FORM, BODY_WIDTH, BODY_HEIGHT, BODY_EYE_LEVEL, BODY_BLOCKS));
        list(all, INPUT);
        list(
                all,
                GROUND,
                GROUND_STEP_HEIGHT,
                GROUND_MAX_SLOPE,
                GROUND_LAUNCH_SPEED,
                GROUND_LEDGE_FRICTION,
                GROUND_INHERIT);
        list(all, CROUCH, CROUCH_HEIGHT, CROUCH_TIME);
        list(all, AIR, AIR_STEP_HEIGHT, AIR_MAX_FALL_SPEED, AIR_FLAWED_MOVE);
        list(all, FLY);
        list(
                all,
                WATER,
                WATER_WADING_SCALE,
                WATER_GRAVITY_SCALE,
                WATER_EXIT_HEIGHT,
                WATER_INSTANT_VERTICAL,
                WATER_SURFACE_TENSION);
        list(all, SLIDE, SLIDE_RULE, SLIDE_TIME, SLIDE_TIME_SCALE, SLIDE_TIME_MAX, SLIDE_AUTO, SLIDE_EASY);
        Collections.addAll(
                all,
                JUMP_HEIGHT,
                JUMP_RELEASE_FACTOR,
                JUMP_GRACE_TIME,
                JUMP_BUFFER_TIME,
                JUMP_HOLD_QUEUES,
                JUMP_AUTOHOP,
                JUMP_AIR_JUMPS);
        Collections.addAll(
                all, JUMP_DOUBLE_FACTOR, JUMP_RAMP_FACTOR, JUMP_MAX_SLOPE, JUMP_WHILE_CROUCHED, JUMP_GROUND_TICK);
        Collections.addAll(all, DASH_SPEED, DASH_TIME, DASH_COOLDOWN, LADDER_SPEED);
        Collections.addAll(all, VIEW_STEP_SMOOTHING, VIEW_ROLL_SCALE, VIEW_ROLL_SPEED, VIEW_ROLL_MAX);
        Collections.addAll(all, DOOM_FORWARD_SPEED, DOOM_SIDE_SPEED, DOOM_FRICTION, DOOM_STOP_SPEED);
        Collections.addAll(all, DOOM_AIR_CONTROL, DOOM_GRAVITY, DOOM_JUMP_HEIGHT, DOOM_CROUCH_TIME);
        all.addAll(ParkourSettings.all());
        return all;
    }

    private static void list(List<Setting> all, Context context, Setting... more) {
        Collections.addAll(all, context.acceleration(), context.maxSpeed(), context.friction(), context.stopSpeed());
        if (!all.contains(context.scales().forward())) {
            list(all, context.scales());
        }
        Collections.addAll(all, more);
    }

    private static void list(List<Setting> all, Scales scales) {
        Collections.addAll(all, scales.forward(), scales.backward(), scales.side(), scales.up());
    }

    private static Context context(
            String name, Scales scales, double acceleration, double top, double halfTime, double stop) {
        return new Context(
                Setting.quantity(
                        name + ".acceleration",
                        "u/s^2",
                        acceleration,
                        0,
                        INFINITY,
                        "Acceleration at full input; inf for at once."),
                Setting.quantity(name + ".max_speed", "u/s", top, NONE, FAR, "The top speed; -1 for none."),
                Setting.quantity(
                        name + ".friction",
                        "s",
                        halfTime,
                        NONE,
                        INFINITY,
                        "The time in which friction halves a speed; -1 for none."),
                amount(name + ".stop_speed", "u/s", stop, "Friction acts as if the speed were at least this."),
                scales);
    }

    private static Scales scales(String group) {
        return new Scales(
                factor(group + ".forward_scale", 1, "Scales forward input."),
                factor(group + ".backward_scale", 1, "Scales backward input."),
                factor(group + ".side_scale", 1, "Scales sideways input."),
                factor(group + ".up_scale", 1, "Scales up and down input."));
    }

    static Quantity amount(String name, String unit, double initial, String doc) {
        return Setting.quantity(name, unit, initial, 0, FAR, doc);
    }

    static Quantity time(String name, double initial, String doc) {
        return Setting.quantity(name, "s", initial, 0, 3600, doc);
    }

    static Quantity share(String name, double initial, String doc) {
        return Setting.quantity(name, "", initial, 0, 1, doc);
    }

    private static Quantity size(String name, double initial, String doc) {
        return Setting.quantity(name, "u", initial, 1e-4, 1e6, doc);
    }

    private static Quantity factor(String name, double initial, String doc) {
        return Setting.quantity(name, "", initial, 0, 100, doc);
    }

    private static Quantity unlimited(String name, String unit, String doc) {
        return Setting.quantity(name, unit, INFINITY, 0, INFINITY, doc);
    }
}
