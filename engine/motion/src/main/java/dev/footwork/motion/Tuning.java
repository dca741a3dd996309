package dev.footwork.motion;

import static dev.footwork.motion.MotionSettings.AIR;
import static dev.footwork.motion.MotionSettings.AIR_FLAWED_MOVE;
import static dev.footwork.motion.MotionSettings.AIR_MAX_FALL_SPEED;
import static dev.footwork.motion.MotionSettings.AIR_STEP_HEIGHT;
import static dev.footwork.motion.MotionSettings.BODY_EYE_LEVEL;
import static dev.footwork.motion.MotionSettings.CROUCH;
import static dev.footwork.motion.MotionSettings.CROUCH_HEIGHT;
import static dev.footwork.motion.MotionSettings.CROUCH_TIME;
import static dev.footwork.motion.MotionSettings.DASH_COOLDOWN;
import static dev.footwork.motion.MotionSettings.DASH_SPEED;
import static dev.footwork.motion.MotionSettings.DASH_TIME;
import static dev.footwork.motion.MotionSettings.DOOM_AIR_CONTROL;
import static dev.footwork.motion.MotionSettings.DOOM_CROUCH_TIME;
import static dev.footwork.motion.MotionSettings.DOOM_FORWARD_SPEED;
import static dev.footwork.motion.MotionSettings.DOOM_FRICTION;
import static dev.footwork.motion.MotionSettings.DOOM_GRAVITY;
import static dev.footwork.motion.MotionSettings.DOOM_JUMP_HEIGHT;
import static dev.footwork.motion.MotionSettings.DOOM_SIDE_SPEED;
import static dev.footwork.motion.MotionSettings.DOOM_STOP_SPEED;
import static dev.footwork.motion.MotionSettings.FLY;
import static dev.footwork.motion.MotionSettings.GRAVITY;
import static dev.footwork.motion.MotionSettings.GROUND;
import static dev.footwork.motion.MotionSettings.GROUND_INHERIT;
import static dev.footwork.motion.MotionSettings.GROUND_LEDGE_FRICTION;
import static dev.footwork.motion.MotionSettings.GROUND_STEP_HEIGHT;
import static dev.footwork.motion.MotionSettings.INPUT;
import static dev.footwork.motion.MotionSettings.JUMP_AIR_JUMPS;
import static dev.footwork.motion.MotionSettings.JUMP_AUTOHOP;
import static dev.footwork.motion.MotionSettings.JUMP_BUFFER_TIME;
import static dev.footwork.motion.MotionSettings.JUMP_DOUBLE_FACTOR;
import static dev.footwork.motion.MotionSettings.JUMP_GRACE_TIME;
import static dev.footwork.motion.MotionSettings.JUMP_GROUND_TICK;
import static dev.footwork.motion.MotionSettings.JUMP_HEIGHT;
import static dev.footwork.motion.MotionSettings.JUMP_HOLD_QUEUES;
import static dev.footwork.motion.MotionSettings.JUMP_MAX_SLOPE;
import static dev.footwork.motion.MotionSettings.JUMP_RAMP_FACTOR;
import static dev.footwork.motion.MotionSettings.JUMP_RELEASE_FACTOR;
import static dev.footwork.motion.MotionSettings.JUMP_WHILE_CROUCHED;
import static dev.footwork.motion.MotionSettings.LADDER_SPEED;
import static dev.footwork.motion.MotionSettings.SLIDE;
import static dev.footwork.motion.MotionSettings.SLIDE_AUTO;
import static dev.footwork.motion.MotionSettings.SLIDE_EASY;
import static dev.footwork.motion.MotionSettings.SLIDE_RULE;
import static dev.footwork.motion.MotionSettings.SLIDE_TIME;
import static dev.footwork.motion.MotionSettings.SLIDE_TIME_MAX;
import static dev.footwork.motion.MotionSettings.SLIDE_TIME_SCALE;
import static dev.footwork.motion.MotionSettings.VIEW_ROLL_MAX;
import static dev.footwork.motion.MotionSettings.VIEW_ROLL_SCALE;
import static dev.footwork.motion.MotionSettings.VIEW_ROLL_SPEED;
import static dev.footwork.motion.MotionSettings.VIEW_STEP_SMOOTHING;
import static dev.footwork.motion.MotionSettings.WATER;
import static dev.footwork.motion.MotionSettings.WATER_EXIT_HEIGHT;
import static dev.footwork.motion.MotionSettings.WATER_GRAVITY_SCALE;
import static dev.footwork.motion.MotionSettings.WATER_INSTANT_VERTICAL;
import static dev.footwork.motion.MotionSettings.WATER_SURFACE_TENSION;
import static dev.footwork.motion.MotionSettings.WATER_WADING_SCALE;

import dev.footwork.core.PortableMath;
import dev.footwork.motion.MotionSettings.Context;
import dev.footwork.motion.MotionSettings.Inherit;
import dev.footwork.motion.MotionSettings.SlideRule;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.parkour.ParkourSettings;

/** Settings worked out for one tick rate, as the plain fields that a tick reads. Immutable. */
final class Tuning {
    /** One context. {@code loss} is the share of a speed that friction takes in a tick. */
    record Gait(
            String name,
            double acceleration,
            double maxSpeed,
            double halfTime,
            double loss,
            double stopSpeed,
            double forward,
            double backward,
            double side,
            double up) {}

    /** What a switch of {@link Physics} changes besides the thrust. */
    record Weight(double gravity, double jumpSpeed, double crouchTime, double airStepHeight) {}

    record Jump(
            double releaseFactor,
            int graceTicks,
            int bufferTicks,
            boolean holdQueues,
            boolean autohop,
            int airJumps,
            double doubleFactor,
            double rampFactor,
            double leastNormal,
            boolean whileCrouched,
            boolean groundTick) {}

    record Slide(SlideRule rule, int ticks, double scale, int maxTicks, boolean auto, boolean easy) {}

    record Water(
            double wadingScale,
            double gravityScale,
            double exitHeight,
            boolean instantVertical,
            boolean surfaceTension) {}

    record Doom(double forwardSpeed, double sideSpeed, double loss, double stopSpeed, double airControl) {}

    record Eyes(double level, double stepKept, double rollScale, double rollPerTick, double rollMax) {}

    record Dashing(double speed, int ticks, int cooldownTicks) {}

    final MotionSettings settings;
    final double rate;
    final double seconds;
    final Body standing;
    final Body crouched;
    final Gait ground;
    final Gait crouch;
    final Gait air;
    final Gait fly;
    final Gait swim;
    final Gait sliding;
    final Weight weight;
    final Weight doomWeight;
    final Jump jump;
    final Slide slide;
    final Water water;
    final Doom doom;
    final Eyes eyes;
    final Dashing dash;
    final Inherit inherit;
    final double maxFallSpeed;
    final double ledgeFriction;
    final double ladderSpeed;
    final boolean flawedAirMove;
    final boolean hasParkour;

    Tuning(MotionSettings s, double rate) {
        settings = s;
        this.rate = rate;
        seconds = 1 / rate;
        standing = s.body();
        crouched = new Body(standing.form(), standing.width(), s.get(CROUCH_HEIGHT));
        ground = gait("ground", GROUND);
        crouch = gait("crouch", CROUCH);
        air = gait("air", AIR);
        fly = gait("fly", FLY);
        swim = gait("water", WATER);
        sliding = gait("slide", SLIDE);
        weight = weight(s.get(GRAVITY), s.get(JUMP_HEIGHT), s.get(CROUCH_TIME), s.get(AIR_STEP_HEIGHT));
        doomWeight = weight(
                s.get(DOOM_GRAVITY), s.get(DOOM_JUMP_HEIGHT), s.get(DOOM_CROUCH_TIME), s.get(GROUND_STEP_HEIGHT));
        jump = new Jump(
                s.get(JUMP_RELEASE_FACTOR),
                ticks(s.get(JUMP_GRACE_TIME)),
                ticks(s.get(JUMP_BUFFER_TIME)),
                s.get(JUMP_HOLD_QUEUES),
                s.get(JUMP_AUTOHOP),
                (int) s.get(JUMP_AIR_JUMPS),
                s.get(JUMP_DOUBLE_FACTOR),
                s.get(JUMP_RAMP_FACTOR),
                PortableMath.cosDegrees(s.get(JUMP_MAX_SLOPE)) + 1e-7,
                s.get(JUMP_WHILE_CROUCHED),
                s.get(JUMP_GROUND_TICK));
        int longestSlide = s.get(SLIDE_TIME_MAX) > 0 ? ticks(s.get(SLIDE_TIME_MAX)) : Integer.MAX_VALUE;
        slide = new Slide(
                s.get(SLIDE_RULE),
                ticks(s.get(SLIDE_TIME)),
                s.get(SLIDE_TIME_SCALE),
                longestSlide,
                s.get(SLIDE_AUTO),
                s.get(SLIDE_EASY));
        water = new Water(
                s.get(WATER_WADING_SCALE),
                s.get(WATER_GRAVITY_SCALE),
                s.get(WATER_EXIT_HEIGHT),
                s.get(WATER_INSTANT_VERTICAL),
                s.get(WATER_SURFACE_TENSION));
        doom = new Doom(
                s.get(DOOM_FORWARD_SPEED),
                s.get(DOOM_SIDE_SPEED),
                loss(s.get(DOOM_FRICTION)),
                s.get(DOOM_STOP_SPEED),
                s.get(DOOM_AIR_CONTROL));
        eyes = new Eyes(
                s.get(BODY_EYE_LEVEL),
                1 - loss(s.get(VIEW_STEP_SMOOTHING)),
                s.get(VIEW_ROLL_SCALE),
                s.get(VIEW_ROLL_SPEED) / rate,
                s.get(VIEW_ROLL_MAX) > 0 ? s.get(VIEW_ROLL_MAX) : 180);
        dash = new Dashing(s.get(DASH_SPEED), Math.max(1, ticks(s.get(DASH_TIME))), ticks(s.get(DASH_COOLDOWN)));
        inherit = s.get(GROUND_INHERIT);
        maxFallSpeed = s.get(AIR_MAX_FALL_SPEED);
        ledgeFriction = s.get(GROUND_LEDGE_FRICTION);
        ladderSpeed = s.get(LADDER_SPEED);
        flawedAirMove = s.get(AIR_FLAWED_MOVE);
        hasParkour = s.get(ParkourSettings.ENABLED);
    }

    int ticks(double time) {
        return (int) Math.round(time * rate);
    }

    double loss(double halfTime) {
        return 1 - Friction.keptFromHalfTime(halfTime, rate);
    }

    private Gait gait(String name, Context context) {
        double top = settings.get(context.maxSpeed());
        double halfTime = settings.get(context.friction());
        return new Gait(
                name,
                // The bound keeps "at once" finite, also where there is no top speed.
                Math.min(settings.get(context.acceleration()), 1e6 * standing.width() * rate),
                top < 0 ? 1e6 * standing.width() : top,
                halfTime < 0 ? Double.POSITIVE_INFINITY : halfTime,
                loss(halfTime),
                settings.get(context.stopSpeed()),
                settings.get(INPUT.forward()) * settings.get(context.scales().forward()),
                settings.get(INPUT.backward()) * settings.get(context.scales().backward()),
                settings.get(INPUT.side()) * settings.get(context.scales().side()),
                settings.get(INPUT.up()) * settings.get(context.scales().up()));
    }

    private static Weight weight(double gravity, double jumpHeight, double crouchTime, double airStepHeight) {
        return new Weight(gravity, Math.sqrt(2 * gravity * jumpHeight), crouchTime, airStepHeight);
    }
}
