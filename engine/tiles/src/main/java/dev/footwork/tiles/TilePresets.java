package dev.footwork.tiles;

import java.util.List;

/** Settings to start from. */
public final class TilePresets {
    private static final TileSettings PLAIN = new TileSettings().asPreset("plain");

    private static final TileSettings MODERN = PLAIN.speed(8)
            .with(TileSettings.GROUND_TIME_TO_SPEED, 0.1)
            .with(TileSettings.GROUND_TIME_TO_STOP, 0.08)
            .with(TileSettings.AIR_TIME_TO_SPEED, 0.16)
            .with(TileSettings.AIR_MAX_FALL_SPEED, 22)
            .jumpHeight(3.25)
            .with(TileSettings.JUMP_RELEASE_FACTOR, 0.5)
            .with(TileSettings.JUMP_GRACE_TIME, 0.1)
            .with(TileSettings.JUMP_BUFFER_TIME, 0.1)
            .with(TileSettings.JUMP_LIGHT_PEAK, 3)
            .with(TileSettings.JUMP_CORNER_CORRECTION, 0.25)
            .with(TileSettings.WALL_KEEP_SPEED_TIME, 0.06)
            .with(TileSettings.GROUND_INHERIT, TileSettings.Inherit.ALL)
            .with(TileSettings.PLATFORM_MEMORY, 0.1)
            .asPreset("modern");

    private static final TileSettings AGILE = MODERN.speed(11)
            .with(TileSettings.GRAVITY, 80)
            .with(TileSettings.JUMP_LIGHT_PEAK, 5)
            .with(TileSettings.JUMP_CORNER_CORRECTION, 0.5)
            .with(TileSettings.WALL_SLIDE_SPEED, 4)
            .with(TileSettings.WALL_JUMP_SPEED, 14)
            .with(TileSettings.WALL_REACH, 0.25)
            .with(TileSettings.WALL_DASH_REACH, 0.625)
            .with(TileSettings.DASH_SPEED, 30)
            .with(TileSettings.DASH_CORNER_CORRECTION, 0.5)
            .with(TileSettings.DASH_ONE_WAY_POP, 0.75)
            .asPreset("agile");

    private static final TileSettings TOP_DOWN = PLAIN.with(TileSettings.TOP_DOWN, true)
            .size(0.75, 0.75)
            .speed(6)
            .with(TileSettings.GROUND_TIME_TO_SPEED, 0.1)
            .with(TileSettings.GROUND_TIME_TO_STOP, 0.08)
            .asPreset("top-down");

    private TilePresets() {}

    /** Reaches its speed at once and forgives nothing. On 16 px tiles it runs at 120 px/s and jumps 50 px. */
    public static TileSettings plain() {
        return PLAIN;
    }

    /** The one to start from: a variable jump, a little inertia, and the forgiveness that players expect. */
    public static TileSettings modern() {
        return MODERN;
    }

    /** Faster than {@link #modern}, with wall slides, wall jumps and a dash. */
    public static TileSettings agile() {
        return AGILE;
    }

    /** Walks in any direction, with no gravity. */
    public static TileSettings topDown() {
        return TOP_DOWN;
    }

    /** Every preset, as a reader of profiles needs them. */
    public static List<TileSettings> all() {
        return List.of(MODERN, PLAIN, AGILE, TOP_DOWN);
    }
}
