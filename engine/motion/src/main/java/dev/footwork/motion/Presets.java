package dev.footwork.motion;

import static dev.footwork.motion.MotionSettings.AIR;
import static dev.footwork.motion.MotionSettings.AIR_FLAWED_MOVE;
import static dev.footwork.motion.MotionSettings.AIR_STEP_HEIGHT;
import static dev.footwork.motion.MotionSettings.BODY_EYE_LEVEL;
import static dev.footwork.motion.MotionSettings.BODY_FORM;
import static dev.footwork.motion.MotionSettings.BODY_HEIGHT;
import static dev.footwork.motion.MotionSettings.BODY_WIDTH;
import static dev.footwork.motion.MotionSettings.CROUCH;
import static dev.footwork.motion.MotionSettings.CROUCH_HEIGHT;
import static dev.footwork.motion.MotionSettings.CROUCH_TIME;
import static dev.footwork.motion.MotionSettings.FLY;
import static dev.footwork.motion.MotionSettings.GRAVITY;
import static dev.footwork.motion.MotionSettings.GROUND;
import static dev.footwork.motion.MotionSettings.GROUND_LEDGE_FRICTION;
import static dev.footwork.motion.MotionSettings.GROUND_MAX_SLOPE;
import static dev.footwork.motion.MotionSettings.GROUND_STEP_HEIGHT;
import static dev.footwork.motion.MotionSettings.JUMP_BUFFER_TIME;
import static dev.footwork.motion.MotionSettings.JUMP_DOUBLE_FACTOR;
import static dev.footwork.motion.MotionSettings.JUMP_GRACE_TIME;
import static dev.footwork.motion.MotionSettings.JUMP_HOLD_QUEUES;
import static dev.footwork.motion.MotionSettings.JUMP_MAX_SLOPE;
import static dev.footwork.motion.MotionSettings.JUMP_RAMP_FACTOR;
import static dev.footwork.motion.MotionSettings.JUMP_RELEASE_FACTOR;
import static dev.footwork.motion.MotionSettings.JUMP_WHILE_CROUCHED;
import static dev.footwork.motion.MotionSettings.LADDER_SPEED;
import static dev.footwork.motion.MotionSettings.NONE;
import static dev.footwork.motion.MotionSettings.PHYSICS;
import static dev.footwork.motion.MotionSettings.SLIDE;
import static dev.footwork.motion.MotionSettings.SLIDE_EASY;
import static dev.footwork.motion.MotionSettings.SLIDE_RULE;
import static dev.footwork.motion.MotionSettings.SLIDE_TIME;
import static dev.footwork.motion.MotionSettings.SLIDE_TIME_MAX;
import static dev.footwork.motion.MotionSettings.SLIDE_TIME_SCALE;
import static dev.footwork.motion.MotionSettings.VIEW_ROLL_MAX;
import static dev.footwork.motion.MotionSettings.VIEW_ROLL_SCALE;
import static dev.footwork.motion.MotionSettings.WATER;
import static dev.footwork.motion.MotionSettings.WATER_EXIT_HEIGHT;
import static dev.footwork.motion.MotionSettings.WATER_INSTANT_VERTICAL;
import static dev.footwork.motion.MotionSettings.WATER_SURFACE_TENSION;
import static dev.footwork.motion.MotionSettings.WATER_WADING_SCALE;

import dev.footwork.motion.MotionSettings.Context;
import dev.footwork.motion.MotionSettings.SlideRule;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.parkour.ParkourSettings;
import dev.footwork.motion.parkour.Scheme;
import java.util.List;
import java.util.Map;

/**
 * Settings to start from. Those up to {@link #parkourKeys} are in metres. The others are in Doom's map units, with a
 * player 56 high: {@link MotionSettings#scaled} converts them. The five classes of the quakemovement mod imitate their
 * games with one model; they do not reproduce them exactly.
 */
public final class Presets {
    private static final double TIC = 1 / 35.0;
    private static final double AT_ONCE = Double.POSITIVE_INFINITY;

    private Presets() {}

    /** Every preset, the default first. */
    public static List<MotionSettings> all() {
        return List.of(
                modern(),
                plain(),
                parkour(),
                parkourKeys(),
                quake1(),
                quake2(),
                quake3(),
                qcSlider(),
                hybrid(),
                quake4(),
                doom());
    }

    /** The default: quick but not instant, with grace time, an input buffer and a jump that is as high as it is held. */
    public static MotionSettings modern() {
        return new MotionSettings().asPreset("modern");
    }

    /** No feel at all: 5 m/s at once, gravity 20, a jump of 7 m/s, steps of 0.35 and floors of 45 degrees. */
    public static MotionSettings plain() {
        MotionSettings plain = modern().with(GRAVITY, 20)
                .jumpHeight(7.0 * 7.0 / (2 * 20))
                .with(GROUND_MAX_SLOPE, 45)
                .with(JUMP_RELEASE_FACTOR, 1)
                .with(JUMP_GRACE_TIME, 0)
                .with(JUMP_BUFFER_TIME, 0);
        plain = set(plain, GROUND, AT_ONCE, 5, 0, 0);
        plain = set(plain, CROUCH, AT_ONCE, 2.5, 0, 0);
        return set(plain, AIR, AT_ONCE, 5, NONE, 0).asPreset("plain");
    }

    /**
     * Every parkour move, on one button. Beside {@link #modern}, gravity and air control are weaker, and the jump is lower
     * and of one height.
     */
    public static MotionSettings parkour() {
        return modern().with(ParkourSettings.ENABLED, true)
                .with(GRAVITY, 20)
                .jumpHeight(0.9)
                .with(JUMP_RELEASE_FACTOR, 1)
                .with(AIR.acceleration(), 8)
                .asPreset("parkour");
    }

    /** The same under {@link Scheme#KEYS}: a jump leaves on release, and the movement keys kick off walls. */
    public static MotionSettings parkourKeys() {
        return Scheme.KEYS.applyTo(parkour()).asPreset("parkour-keys");
    }

    /** The mod's Q1 class, which has its defaults. */
    public static MotionSettings quake1() {
        MotionSettings quake = modern().scaled(56 / 1.8)
                .withAll(Map.of(
                        BODY_FORM,
                        Body.Form.BOX,
                        BODY_WIDTH,
                        32,
                        BODY_HEIGHT,
                        56,
                        CROUCH_HEIGHT,
                        28,
                        GROUND_STEP_HEIGHT,
                        24))
                .with(PHYSICS, Physics.QUAKE)
                .with(BODY_EYE_LEVEL, 41 / 56.0)
                .with(CROUCH_TIME, 3 * TIC)
                .with(GRAVITY, 0.65 * 1225)
                .jumpHeight(40)
                .with(JUMP_RELEASE_FACTOR, 1)
                .with(JUMP_GRACE_TIME, 0)
                .with(JUMP_BUFFER_TIME, 0)
                .with(JUMP_HOLD_QUEUES, true)
                .with(JUMP_MAX_SLOPE, 45)
                .with(JUMP_DOUBLE_FACTOR, 1)
                .with(JUMP_RAMP_FACTOR, 0.707)
                .with(GROUND_LEDGE_FRICTION, 1.5)
                .with(WATER_WADING_SCALE, 0.666)
                .with(WATER_EXIT_HEIGHT, 48)
                .with(WATER_INSTANT_VERTICAL, true)
                .with(LADDER_SPEED, 200)
                .with(VIEW_ROLL_SCALE, 0.125 * TIC);
        quake = set(quake, GROUND, 4400, 440, 0.168746, 137.5);
        quake = set(quake, CROUCH, 1375, 137.5, 0.111397, 137.5);
        quake = set(quake, AIR, 4400, 41.25, NONE, 0);
        quake = set(quake, FLY, 3520, 440, 0.228265, 137.5);
        quake = set(quake, WATER, 2200, 220, 0.168746, 0);
        return set(quake, SLIDE, 2200, 220, 0.687355, 137.5).asPreset("quake1");
    }

    /** The mod's Q2 class. */
    public static MotionSettings quake2() {
        return laterQuake()
                .with(GROUND.friction(), 0.111397)
                .with(WATER.friction(), 0.226947)
                .with(WATER_SURFACE_TENSION, true)
                .asPreset("quake2");
    }

    /** The mod's Q3/Q4 class. */
    public static MotionSettings quake3() {
        return slider(6 * TIC, 1.5, 105 * TIC)
                .with(GROUND.friction(), 0.109647)
                .with(CROUCH.acceleration(), 1100)
                .with(CROUCH.maxSpeed(), 110)
                .with(WATER.acceleration(), 880)
                .with(WATER.friction(), 0.225223)
                .with(JUMP_DOUBLE_FACTOR, 0)
                .asPreset("quake3");
    }

    /** The mod's QC Slider class, after Quake Champions. */
    public static MotionSettings qcSlider() {
        return set(slider(0, 2.5, 175 * TIC), SLIDE, 4400, 440, 0.688636, 137.5)
                .with(GROUND.friction(), 0.110963)
                .with(JUMP_DOUBLE_FACTOR, 0.5)
                .asPreset("qc-slider");
    }

    /** The mod's Hybrid class: Doom's running speed with Quake's control. */
    public static MotionSettings hybrid() {
        return set(quake1(), GROUND, 3500, 583.333, 0.110963, 137.5)
                .with(WATER.friction(), 0.226518)
                .with(GRAVITY, 0.6 * 1225)
                .jumpHeight(36)
                .with(AIR_STEP_HEIGHT, 24)
                .with(VIEW_ROLL_SCALE, 0.05 * TIC)
                .with(VIEW_ROLL_MAX, 4)
                .asPreset("hybrid");
    }

    /** Quake 4's multiplayer rules and crouch slide, in its own units, with the sizes and speeds of its SDK. */
    public static MotionSettings quake4() {
        double run = 160;
        MotionSettings quake = slider(0, 2, 2)
                .withAll(Map.of(BODY_HEIGHT, 77, CROUCH_HEIGHT, 49, GROUND_STEP_HEIGHT, 16, BODY_EYE_LEVEL, 0.9))
                .with(SLIDE_RULE, SlideRule.QUAKE4)
                .with(GRAVITY, 800)
                .jumpHeight(48)
                .with(JUMP_MAX_SLOPE, 90)
                .with(JUMP_WHILE_CROUCHED, false)
                .with(AIR_FLAWED_MOVE, true)
                .with(WATER_WADING_SCALE, 5 / 6.0)
                .with(WATER_EXIT_HEIGHT, 66)
                .with(LADDER_SPEED, 100)
                .with(VIEW_ROLL_SCALE, 0);
        quake = set(quake, GROUND, 15 * run, run, Friction.halfTimeFromQuake(6, 60), 100);
        quake = set(quake, CROUCH, 15 * 80, 80, Friction.halfTimeFromQuake(6, 60), 100);
        quake = set(quake, AIR, 1.18 * run, run, NONE, 0);
        quake = set(quake, FLY, 8 * run, run, Friction.halfTimeFromQuake(3, 60), 0);
        quake = set(quake, WATER, 2 * run, run / 2, Friction.halfTimeFromQuake(6, 60), 0);
        return set(quake, SLIDE, 15 * run, run, Friction.halfTimeFromQuake(0.5, 60), 100)
                .asPreset("quake4");
    }

    /** Doom's running, with a source port's jump and crouch. Switched to Quake physics, it is {@link #quake1}. */
    public static MotionSettings doom() {
        return quake1().with(PHYSICS, Physics.DOOM).asPreset("doom");
    }

    private static MotionSettings laterQuake() {
        return set(quake1(), AIR, 440, 440, NONE, 0).with(AIR_STEP_HEIGHT, 16).with(GROUND_LEDGE_FRICTION, 0);
    }

    private static MotionSettings slider(double time, double timeScale, double timeMax) {
        return laterQuake()
                .with(SLIDE_TIME, time)
                .with(SLIDE_TIME_SCALE, timeScale)
                .with(SLIDE_TIME_MAX, timeMax)
                .with(SLIDE_EASY, true)
                .with(JUMP_RAMP_FACTOR, 0)
                .with(WATER_INSTANT_VERTICAL, false);
    }

    private static MotionSettings set(
            MotionSettings settings, Context context, double acceleration, double top, double halfTime, double stop) {
        return settings.withAll(Map.of(
                context.acceleration(),
                acceleration,
                context.maxSpeed(),
                top,
                context.friction(),
                halfTime,
                context.stopSpeed(),
                stop));
    }
}
