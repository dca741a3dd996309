package dev.footwork.motion.parkour;

import dev.footwork.core.Setting;
import dev.footwork.core.Setting.Choice;
import dev.footwork.core.Setting.Flag;
import dev.footwork.core.Setting.Quantity;
import dev.footwork.motion.MotionSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The part of the {@link MotionSettings} whose names begin with {@code parkour}. Heights count from the feet. */
public final class ParkourSettings {
    public static final Flag ENABLED = Setting.flag("parkour.enabled", false, "Whether any parkour move happens.");
    public static final Quantity REACH = length("reach", 0.4, "How far from the body hands and feet find a wall.");
    public static final Quantity MAX_FALL_SPEED =
            speed("max_fall_speed", 14, "Falling faster, it catches and kicks nothing.");
    public static final Quantity CHAIN =
            Setting.count("parkour.chain", 4, 0, 1000, "The most tic-tacs and wall runs between two landings.");

    public static final Quantity VAULT_HEIGHT = length("vault.height", 1.25, "The highest obstacle.");
    public static final Quantity VAULT_WINDOW =
            time("vault.window", 1, "A jump this long before an obstacle becomes a vault.");
    public static final Quantity VAULT_CLEARANCE =
            length("vault.clearance", 0.1, "How far above the obstacle the feet peak.");
    public static final Quantity VAULT_DEPTH =
            length("vault.depth", 1, "It lands on top of an obstacle that is deeper than this.");
    public static final Quantity VAULT_SPEED =
            speed("vault.speed", 2.5, "The least speed across the obstacle, which is what bad timing leaves.");

    public static final Quantity MANTLE_HEIGHT = length("mantle.height", 1.9, "The highest ledge.");
    public static final Quantity MANTLE_SPEED = speed("mantle.speed", 3.5, "The speed up and over.");

    public static final Quantity HANG_HEIGHT = length("hang.height", 2, "The height of the hands while hanging.");

    public static final Quantity CLIMB_HEIGHT =
            length("climb.height", 4, "The highest ledge, above the last ground or hold.");
    public static final Quantity CLIMB_SPEED = speed("climb.speed", 2.5, "The speed up the wall.");

    public static final Quantity FORWARD_TIC_TAC_HEIGHT = length("forward_tic_tac.height", 1.6, "The height gained.");
    public static final Quantity SIDE_TIC_TAC_HEIGHT = length("side_tic_tac.height", 1, "The height gained.");
    public static final Quantity SIDE_TIC_TAC_SPEED = speed("side_tic_tac.speed", 4.5, "The speed away from the wall.");
    public static final Quantity BACK_TIC_TAC_HEIGHT = length("back_tic_tac.height", 0.3, "The height gained.");
    public static final Quantity BACK_TIC_TAC_SPEED = speed("back_tic_tac.speed", 3.5, "The speed away from the wall.");

    public static final Quantity WALL_RUN_TIME = time("wall_run.time", 1.2, "The longest run.");
    public static final Quantity WALL_RUN_GRAVITY_SCALE = Setting.quantity(
            "parkour.wall_run.gravity_scale", "", 0.25, 0, 1, "The share of gravity that acts during the run.");
    public static final Quantity WALL_RUN_MIN_SPEED =
            speed("wall_run.min_speed", 3.5, "The least speed along the wall.");

    public static final Quantity CHARGED_JUMP_TIME = time("charged_jump.time", 0.6, "How long a full charge takes.");
    public static final Quantity CHARGED_JUMP_HEIGHT =
            length("charged_jump.height", 1.5, "The height at full charge. A tap gives jump.height.");
    public static final Quantity CHARGED_JUMP_SPEED =
            speed("charged_jump.speed", 7.5, "The speed at full charge. A tap gives the running speed.");
    public static final Quantity CHARGED_JUMP_STEEP_TRAVEL = Setting.quantity(
            "parkour.charged_jump.steep_travel", "", 0.25, 0, 1, "The share of the speed when looking up or down.");
    public static final Flag CHARGED_JUMP_NEEDS_DIRECTION = Setting.flag(
            "parkour.charged_jump.needs_direction", false, "Letting go with no movement input cancels the jump.");

    public static final Quantity LOWER_SPEED = speed("lower.speed", 3, "The speed over the edge and down.");
    public static final Quantity PULL_UP_SPEED = speed("pull_up.speed", 3, "The speed up and over.");
    public static final Quantity JUMP_AWAY_HEIGHT = length("jump_away.height", 0.9, "The height gained.");
    public static final Quantity JUMP_AWAY_SPEED = speed("jump_away.speed", 5, "The horizontal speed.");
    public static final Quantity SHIMMY_SPEED = speed("shimmy.speed", 1.8, "The speed along a ledge.");

    private static final List<Flag> SWITCHES = Arrays.stream(Action.values())
            .map(action -> Setting.flag(group(action) + "enabled", true, "Whether this move happens."))
            .toList();
    private static final List<Choice<Trigger>> TRIGGERS = Arrays.stream(Action.values())
            .map(action -> Setting.choice(
                    group(action) + "trigger",
                    Scheme.ONE_BUTTON.trigger(action),
                    Trigger.values(),
                    "The input that asks for this move."))
            .toList();

    private ParkourSettings() {}

    /** The switch of one move. It acts only together with {@link #ENABLED}. */
    public static Flag enabled(Action action) {
        return SWITCHES.get(List.of(Action.values()).indexOf(action));
    }

    public static Choice<Trigger> trigger(Action action) {
        return TRIGGERS.get(List.of(Action.values()).indexOf(action));
    }

    /** Every parkour setting, those of one move together. */
    public static List<Setting> all() {
        var tuning = new ArrayList<Setting>();
        Collections.addAll(tuning, VAULT_HEIGHT, VAULT_WINDOW, VAULT_CLEARANCE, VAULT_DEPTH, VAULT_SPEED);
        Collections.addAll(tuning, MANTLE_HEIGHT, MANTLE_SPEED, HANG_HEIGHT, CLIMB_HEIGHT, CLIMB_SPEED);
        Collections.addAll(tuning, FORWARD_TIC_TAC_HEIGHT, SIDE_TIC_TAC_HEIGHT, SIDE_TIC_TAC_SPEED);
        Collections.addAll(
                tuning,
                BACK_TIC_TAC_HEIGHT,
                BACK_TIC_TAC_SPEED,
                WALL_RUN_TIME,
                WALL_RUN_GRAVITY_SCALE,
                WALL_RUN_MIN_SPEED);
        Collections.addAll(
                tuning, CHARGED_JUMP_TIME, CHARGED_JUMP_HEIGHT, CHARGED_JUMP_SPEED, CHARGED_JUMP_STEEP_TRAVEL);
        Collections.addAll(tuning, CHARGED_JUMP_NEEDS_DIRECTION, LOWER_SPEED, PULL_UP_SPEED);
        Collections.addAll(tuning, JUMP_AWAY_HEIGHT, JUMP_AWAY_SPEED, SHIMMY_SPEED);
        var all = new ArrayList<Setting>(List.of(ENABLED, REACH, MAX_FALL_SPEED, CHAIN));
        for (Action action : Action.values()) {
            Collections.addAll(all, enabled(action), trigger(action));
            tuning.stream().filter(one -> one.name().startsWith(group(action))).forEach(all::add);
        }
        return List.copyOf(all);
    }

    private static String group(Action action) {
        return "parkour." + action.state() + ".";
    }

    private static Quantity length(String name, double initial, String doc) {
        return Setting.quantity("parkour." + name, "u", initial, 0, 1e6, doc);
    }

    private static Quantity speed(String name, double initial, String doc) {
        return Setting.quantity("parkour." + name, "u/s", initial, 0, 1e6, doc);
    }

    private static Quantity time(String name, double initial, String doc) {
        return Setting.quantity("parkour." + name, "s", initial, 0, 60, doc);
    }
}
