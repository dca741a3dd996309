package dev.footwork.tiles;

import dev.footwork.core.Setting;
import dev.footwork.core.Setting.Choice;
import dev.footwork.core.Setting.Flag;
import dev.footwork.core.Setting.Quantity;
import dev.footwork.core.Settings;
import java.util.List;

/**
 * A platformer character's settings: immutable, checked, and started from one of the {@link TilePresets}. Lengths are in
 * tiles and times in seconds, so the same settings suit any tile size and tick rate. A technique is off at 0, a factor at 1.
 */
public final class TileSettings extends Settings<TileSettings> {
    /** What a character keeps of a platform's or conveyor's velocity when it leaves. */
    public enum Inherit {
        ALL,
        UPWARD,
        NONE
    }

    static final double DEFAULT_MAX_SLOPE = 50;
    static final double SLOPE_LIMIT = 85;
    static final double DEFAULT_STEP_HEIGHT = 0.125;

    private static final double NO_LIMIT = Double.POSITIVE_INFINITY;

    public static final Flag TOP_DOWN =
            Setting.flag("top_down", false, "Seen from above: no gravity, and up walks north");
    public static final Quantity GRAVITY =
            Setting.quantity("gravity", "tiles/s^2", 56.25, 0.001, 1e5, "Downward acceleration");

    public static final Quantity BODY_WIDTH =
            Setting.quantity("body.width", "tiles", 0.75, 0.01, 100, "Width of the box");
    public static final Quantity BODY_HEIGHT =
            Setting.quantity("body.height", "tiles", 1.5, 0.01, 100, "Height of the box");
    public static final Quantity CROUCH_HEIGHT_SHARE =
            share("crouch.height_share", 0.625, 0.05, "Crouched height, as a share of the full height");
    public static final Quantity GROUND_STEP_HEIGHT =
            length("ground.step_height", DEFAULT_STEP_HEIGHT, "Highest ledge that is walked over");
    public static final Quantity GROUND_MAX_SLOPE = Setting.quantity(
            "ground.max_slope", "degrees", DEFAULT_MAX_SLOPE, 0, SLOPE_LIMIT, "Steeper slopes are walls");
    public static final Flag BODY_SLIDE_ON_CEILINGS =
            Setting.flag("body.slide_on_ceilings", false, "A rise goes on along a sloped ceiling");

    public static final Quantity GROUND_MAX_SPEED =
            speed("ground.max_speed", 7.5, "Top speed, measured level on slopes too");
    public static final Quantity GROUND_TIME_TO_SPEED =
            time("ground.time_to_speed", 0, "From rest to top speed on the ground");
    public static final Quantity GROUND_TIME_TO_STOP =
            time("ground.time_to_stop", 0, "From top speed to rest on the ground");
    public static final Quantity CROUCH_SPEED_SHARE =
            share("crouch.speed_share", 0.5, 0, "Crouched speed, as a share of top speed");

    public static final Quantity AIR_TIME_TO_SPEED =
            time("air.time_to_speed", 0, "From rest to top speed, and back, in the air");
    public static final Quantity AIR_MAX_FALL_SPEED = Setting.quantity(
            "air.max_fall_speed", "tiles/s", NO_LIMIT, 0.001, NO_LIMIT, "Gravity adds no speed beyond this");

    public static final Quantity JUMP_HEIGHT = length("jump.height", 3.125, "Height of a jump with the button held");
    public static final Quantity JUMP_RELEASE_FACTOR =
            share("jump.release_factor", 1, 0, "Variable jump: share of the rising speed kept on letting go");
    public static final Quantity JUMP_AIR_JUMPS =
            Setting.count("jump.air_jumps", 0, 0, 1000, "Jumps in the air before landing again");
    public static final Quantity JUMP_GRACE_TIME =
            time("jump.grace_time", 0, "A jump still works this long after leaving a ledge");
    public static final Quantity JUMP_BUFFER_TIME =
            time("jump.buffer_time", 0, "A held press this early fires on landing");
    public static final Quantity JUMP_LIGHT_PEAK =
            speed("jump.light_peak", 0, "Half gravity below this vertical speed, with jump held");
    public static final Quantity JUMP_CORNER_CORRECTION =
            length("jump.corner_correction", 0, "Moved this far sideways round a ceiling's corner");

    public static final Quantity WALL_SLIDE_SPEED =
            speed("wall.slide_speed", 0, "Fall speed while pushing into a wall");
    public static final Quantity WALL_JUMP_SPEED =
            speed("wall.jump_speed", 0, "Speed away from the wall in a wall jump");
    public static final Quantity WALL_JUMP_TIME =
            time("wall.jump_time", 0.15, "The stick is ignored this long after a wall jump");
    public static final Quantity WALL_REACH = length("wall.reach", 0, "A wall jump works across this gap");
    public static final Quantity WALL_DASH_REACH = length("wall.dash_reach", 0, "The same, out of an upward dash");
    public static final Quantity WALL_KEEP_SPEED_TIME =
            time("wall.keep_speed_time", 0, "Speed lost to a wall returns if it clears this soon");

    public static final Quantity DASH_SPEED = speed("dash.speed", 0, "Speed of a dash");
    public static final Quantity DASH_TIME = time("dash.time", 0.15, "Length of a dash");
    public static final Quantity DASH_COOLDOWN = time("dash.cooldown", 0.2, "From the end of a dash to the next");
    public static final Quantity DASH_COUNT = Setting.count("dash.count", 1, 1, 1000, "Dashes before landing again");
    public static final Quantity DASH_CORNER_CORRECTION =
            length("dash.corner_correction", 0, "A sideways dash is lifted on to a ledge this high");
    public static final Quantity DASH_ONE_WAY_POP =
            length("dash.one_way_pop", 0, "A sideways dash is lifted this far through a one-way floor");

    public static final Choice<Inherit> GROUND_INHERIT = Setting.choice(
            "ground.inherit", Inherit.NONE, Inherit.values(), "What is kept of a platform's velocity on leaving it");
    public static final Quantity PLATFORM_MEMORY =
            time("platform.memory", 0, "A platform still boosts a jump this long after it stops");
    public static final Quantity PLATFORM_MAX_ACROSS =
            speed("platform.max_across", 30, "Most sideways speed inherited");
    public static final Quantity PLATFORM_MAX_UP = speed("platform.max_up", 16, "Most vertical speed inherited");

    public static final Quantity LADDER_SPEED = speed("ladder.speed", 5, "Climbing speed");
    public static final Quantity WATER_MAX_SPEED = speed("water.max_speed", 4.5, "Swimming speed, in any direction");
    public static final Quantity WATER_SINK_SPEED = speed("water.sink_speed", 1.5, "Sinking speed with nothing held");

    TileSettings() {
        super(
                "tiles",
                List.of(
                        TOP_DOWN,
                        GRAVITY,
                        BODY_WIDTH,
                        BODY_HEIGHT,
                        CROUCH_HEIGHT_SHARE,
                        GROUND_STEP_HEIGHT,
                        GROUND_MAX_SLOPE,
                        BODY_SLIDE_ON_CEILINGS,
                        GROUND_MAX_SPEED,
                        GROUND_TIME_TO_SPEED,
                        GROUND_TIME_TO_STOP,
                        CROUCH_SPEED_SHARE,
                        AIR_TIME_TO_SPEED,
                        AIR_MAX_FALL_SPEED,
                        JUMP_HEIGHT,
                        JUMP_RELEASE_FACTOR,
                        JUMP_AIR_JUMPS,
                        JUMP_GRACE_TIME,
                        JUMP_BUFFER_TIME,
                        JUMP_LIGHT_PEAK,
                        JUMP_CORNER_CORRECTION,
                        WALL_SLIDE_SPEED,
                        WALL_JUMP_SPEED,
                        WALL_JUMP_TIME,
                        WALL_REACH,
                        WALL_DASH_REACH,
                        WALL_KEEP_SPEED_TIME,
                        DASH_SPEED,
                        DASH_TIME,
                        DASH_COOLDOWN,
                        DASH_COUNT,
                        DASH_CORNER_CORRECTION,
                        DASH_ONE_WAY_POP,
                        GROUND_INHERIT,
                        PLATFORM_MEMORY,
                        PLATFORM_MAX_ACROSS,
                        PLATFORM_MAX_UP,
                        LADDER_SPEED,
                        WATER_MAX_SPEED,
                        WATER_SINK_SPEED));
    }

    private TileSettings(Values values) {
        super(values);
        if (get(GROUND_STEP_HEIGHT) > get(BODY_HEIGHT)) {
            throw new IllegalArgumentException(GROUND_STEP_HEIGHT + " must not be more than " + BODY_HEIGHT);
        }
    }

    /** Sets the standing box, in tiles and not in pixels. */
    public TileSettings size(double widthInTiles, double heightInTiles) {
        return with(BODY_WIDTH, widthInTiles).with(BODY_HEIGHT, heightInTiles);
    }

    public TileSettings speed(double tilesPerSecond) {
        return with(GROUND_MAX_SPEED, tilesPerSecond);
    }

    /** Sets the top speed, and how long the ground takes to give it. */
    public TileSettings run(double tilesPerSecond, double secondsToFullSpeed) {
        return speed(tilesPerSecond).with(GROUND_TIME_TO_SPEED, secondsToFullSpeed);
    }

    /** Sets the height of a held jump, and keeps the gravity. */
    public TileSettings jumpHeight(double tiles) {
        return with(JUMP_HEIGHT, tiles);
    }

    /** Sets a held jump's height, and the gravity that reaches it in that time with the light peak as it is now. */
    public TileSettings jump(double tiles, double secondsToPeak) {
        Require.positive("secondsToPeak", secondsToPeak);
        return jumpHeight(tiles).with(GRAVITY, Rules.gravityToRise(tiles, secondsToPeak, get(JUMP_LIGHT_PEAK)));
    }

    @Override
    protected TileSettings create(Values values) {
        return new TileSettings(values);
    }

    private static Quantity length(String name, double initial, String doc) {
        return Setting.quantity(name, "tiles", initial, 0, 1000, doc);
    }

    private static Quantity speed(String name, double initial, String doc) {
        return Setting.quantity(name, "tiles/s", initial, 0, 10_000, doc);
    }

    private static Quantity time(String name, double initial, String doc) {
        return Setting.quantity(name, "s", initial, 0, 60, doc);
    }

    private static Quantity share(String name, double initial, double min, String doc) {
        return Setting.quantity(name, "", initial, min, 1, doc);
    }
}
