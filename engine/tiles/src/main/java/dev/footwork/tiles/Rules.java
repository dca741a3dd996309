package dev.footwork.tiles;

import dev.footwork.core.Setting;

/** A {@link TileSettings} in the units of one world: its lengths, its ticks, and speed gained in a tick. */
final class Rules {
    /** Gravity near the top of a held jump, as a share of the usual. */
    static final double PEAK_GRAVITY = 0.5;

    final TileSettings settings;
    final boolean topDown;
    final double width;
    final double height;
    final double crouchHeight;
    final double runSpeed;
    final double crouchSpeed;
    final double speedUp;
    final double slowDown;
    final double airControl;
    /** The most that ordinary ground can change the speed in a tick. Slippery ground has a share of it. */
    final double traction;

    final double gravity;
    final double maxFallSpeed;
    final double jumpSpeed;
    final double jumpRelease;
    final int airJumps;
    final int graceTicks;
    final int bufferTicks;
    final double lightPeak;
    final double headCorrection;
    final double wallSlideSpeed;
    final double wallJumpSpeed;
    final int wallJumpTicks;
    final double wallReach;
    final double wallDashReach;
    final int keepSpeedTicks;
    final double dashSpeed;
    final int dashTicks;
    final int dashCooldownTicks;
    final int dashes;
    final double dashCorrection;
    final double oneWayPop;
    final TileSettings.Inherit inherit;
    final int liftMemoryTicks;
    final double maxLiftAcross;
    final double maxLiftUp;
    final double ladderSpeed;
    final double swimSpeed;
    final double sinkSpeed;

    private final double tile;
    private final double tickSeconds;

    Rules(TileSettings settings, double tile, double tickSeconds) {
        this.settings = settings;
        this.tile = tile;
        this.tickSeconds = tickSeconds;
        topDown = settings.get(TileSettings.TOP_DOWN);
        width = scaled(TileSettings.BODY_WIDTH);
        height = scaled(TileSettings.BODY_HEIGHT);
        crouchHeight = height * settings.get(TileSettings.CROUCH_HEIGHT_SHARE);
        runSpeed = scaled(TileSettings.GROUND_MAX_SPEED);
        crouchSpeed = runSpeed * settings.get(TileSettings.CROUCH_SPEED_SHARE);
        speedUp = gainPerTick(settings.get(TileSettings.GROUND_TIME_TO_SPEED));
        slowDown = gainPerTick(settings.get(TileSettings.GROUND_TIME_TO_STOP));
        airControl = gainPerTick(settings.get(TileSettings.AIR_TIME_TO_SPEED));
        traction = gainPerTick(0.05);
        gravity = scaled(TileSettings.GRAVITY);
        maxFallSpeed = scaled(TileSettings.AIR_MAX_FALL_SPEED);
        lightPeak = scaled(TileSettings.JUMP_LIGHT_PEAK);
        jumpSpeed = speedToRise(scaled(TileSettings.JUMP_HEIGHT));
        jumpRelease = settings.get(TileSettings.JUMP_RELEASE_FACTOR);
        airJumps = (int) settings.get(TileSettings.JUMP_AIR_JUMPS);
        graceTicks = ticks(TileSettings.JUMP_GRACE_TIME);
        bufferTicks = ticks(TileSettings.JUMP_BUFFER_TIME);
        headCorrection = scaled(TileSettings.JUMP_CORNER_CORRECTION);
        wallSlideSpeed = scaled(TileSettings.WALL_SLIDE_SPEED);
        wallJumpSpeed = scaled(TileSettings.WALL_JUMP_SPEED);
        wallJumpTicks = ticks(TileSettings.WALL_JUMP_TIME);
        wallReach = scaled(TileSettings.WALL_REACH);
        wallDashReach = Math.max(wallReach, scaled(TileSettings.WALL_DASH_REACH));
        keepSpeedTicks = ticks(TileSettings.WALL_KEEP_SPEED_TIME);
        dashSpeed = scaled(TileSettings.DASH_SPEED);
        dashTicks = Math.max(1, ticks(TileSettings.DASH_TIME));
        dashCooldownTicks = ticks(TileSettings.DASH_COOLDOWN);
        dashes = (int) settings.get(TileSettings.DASH_COUNT);
        dashCorrection = scaled(TileSettings.DASH_CORNER_CORRECTION);
        oneWayPop = scaled(TileSettings.DASH_ONE_WAY_POP);
        inherit = settings.get(TileSettings.GROUND_INHERIT);
        liftMemoryTicks = ticks(TileSettings.PLATFORM_MEMORY);
        maxLiftAcross = scaled(TileSettings.PLATFORM_MAX_ACROSS);
        maxLiftUp = scaled(TileSettings.PLATFORM_MAX_UP);
        ladderSpeed = scaled(TileSettings.LADDER_SPEED);
        swimSpeed = scaled(TileSettings.WATER_MAX_SPEED);
        sinkSpeed = scaled(TileSettings.WATER_SINK_SPEED);
    }

    void applyTo(Body2 body) {
        body.setStepHeight(scaled(TileSettings.GROUND_STEP_HEIGHT));
        body.setMaxSlope(settings.get(TileSettings.GROUND_MAX_SLOPE));
        body.setSlidesOnCeilings(settings.get(TileSettings.BODY_SLIDE_ON_CEILINGS));
        body.setTopDown(topDown);
    }

    /** The gravity under which a held jump takes that long to rise that far. It is light below the speed {@code lightPeak}. */
    static double gravityToRise(double rise, double seconds, double lightPeak) {
        double light = lightPeak * seconds;
        if (light >= 2 * rise) { // The whole jump is light.
            return 2 * rise / (seconds * seconds * PEAK_GRAVITY);
        }
        // The larger root of the quadratic that the times and the heights of the two stretches give.
        double extra = 1 / PEAK_GRAVITY - 1;
        double half = rise + extra * light;
        return (half + Math.sqrt(half * half - extra * (extra + 1) * light * light)) / (seconds * seconds);
    }

    /** Allows for the light peak, so that the height set is the height reached. */
    private double speedToRise(double rise) {
        double peakRise = lightPeak * lightPeak / (2 * gravity * PEAK_GRAVITY);
        return rise <= peakRise
                ? Math.sqrt(2 * gravity * PEAK_GRAVITY * rise)
                : Math.sqrt(lightPeak * lightPeak + 2 * gravity * (rise - peakRise));
    }

    private double scaled(Setting.Quantity setting) {
        return settings.get(setting) * tile;
    }

    private int ticks(Setting.Quantity setting) {
        return (int) Math.round(settings.get(setting) / tickSeconds);
    }

    private double gainPerTick(double secondsToSpeed) {
        return secondsToSpeed == 0 ? Double.POSITIVE_INFINITY : Math.max(runSpeed, tile) * tickSeconds / secondsToSpeed;
    }
}
