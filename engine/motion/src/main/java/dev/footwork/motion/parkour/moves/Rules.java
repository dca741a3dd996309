package dev.footwork.motion.parkour.moves;

import dev.footwork.core.PortableMath;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.ParkourSettings;
import dev.footwork.motion.parkour.Trigger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parkour settings as the plain fields that a tick reads. Margins follow the body's size. Immutable. */
final class Rules {
    /** A move that is switched on, and what asks for it. */
    record Binding(Action action, Trigger trigger) {}

    /** A band of heights above the feet, with a thin body that fills it, to feel for a wall with. */
    record Band(double low, double high, Body feeler) {}

    record Vaulting(double height, double window, double clearance, double depth, double speed) {}

    record Climbing(double mantleHeight, double mantleSpeed, double height, double speed, double pullUpSpeed) {}

    record Hanging(double height, double shimmySpeed, double lowerSpeed) {}

    /** The height and the horizontal speed that a push gives. */
    record Push(double height, double speed) {}

    record Running(int ticks, double gravityScale, double leastSpeed) {}

    record Charging(int ticks, Push full, double steepTravel, boolean needsDirection) {}

    final MotionSettings settings;
    final boolean enabled;
    /** In the order of preference. */
    final List<Binding> bindings = new ArrayList<>();

    final double seconds;
    final Body standing;
    final Body crouched;
    final double width;
    /** The distance kept from a wall or a top. */
    final double gap;

    final double stepHeight;
    final double runSpeed;
    final boolean inherits;
    final double reach;
    final double maxFallSpeed;
    final int chain;

    /** Feels for the top of a wall. A ledge needs room for it. */
    final Body hand;

    final Band vaultBand;
    final Band mantleBand;
    final Band hangBand;

    final Vaulting vault;
    final Climbing climb;
    final Hanging hang;
    final Push forwardKick;
    final Push sideKick;
    final Push backKick;
    final Push jumpAway;
    final Running run;
    final Charging charge;

    private final Map<Action, Trigger> triggers = new EnumMap<>(Action.class);

    Rules(MotionSettings settings, double tickSeconds) {
        this.settings = settings;
        enabled = settings.get(ParkourSettings.ENABLED);
        seconds = tickSeconds;
        standing = settings.body();
        crouched = new Body(standing.form(), standing.width(), settings.get(MotionSettings.CROUCH_HEIGHT));
        width = standing.width();
        gap = width / 30;
        stepHeight = settings.get(MotionSettings.GROUND_STEP_HEIGHT);
        runSpeed = Math.max(0, settings.get(MotionSettings.GROUND.maxSpeed()));
        inherits = settings.get(MotionSettings.GROUND_INHERIT) == MotionSettings.Inherit.ALL;
        reach = settings.get(ParkourSettings.REACH);
        maxFallSpeed = settings.get(ParkourSettings.MAX_FALL_SPEED);
        chain = (int) settings.get(ParkourSettings.CHAIN);
        vault = new Vaulting(
                settings.get(ParkourSettings.VAULT_HEIGHT),
                settings.get(ParkourSettings.VAULT_WINDOW),
                Math.max(2 * gap, settings.get(ParkourSettings.VAULT_CLEARANCE)),
                settings.get(ParkourSettings.VAULT_DEPTH),
                pace(settings.get(ParkourSettings.VAULT_SPEED)));
        climb = new Climbing(
                settings.get(ParkourSettings.MANTLE_HEIGHT),
                pace(settings.get(ParkourSettings.MANTLE_SPEED)),
                settings.get(ParkourSettings.CLIMB_HEIGHT),
                pace(settings.get(ParkourSettings.CLIMB_SPEED)),
                pace(settings.get(ParkourSettings.PULL_UP_SPEED)));
        hang = new Hanging(
                settings.get(ParkourSettings.HANG_HEIGHT),
                pace(settings.get(ParkourSettings.SHIMMY_SPEED)),
                pace(settings.get(ParkourSettings.LOWER_SPEED)));
        forwardKick = new Push(settings.get(ParkourSettings.FORWARD_TIC_TAC_HEIGHT), 0);
        sideKick = new Push(
                settings.get(ParkourSettings.SIDE_TIC_TAC_HEIGHT), settings.get(ParkourSettings.SIDE_TIC_TAC_SPEED));
        backKick = new Push(
                settings.get(ParkourSettings.BACK_TIC_TAC_HEIGHT), settings.get(ParkourSettings.BACK_TIC_TAC_SPEED));
        jumpAway =
                new Push(settings.get(ParkourSettings.JUMP_AWAY_HEIGHT), settings.get(ParkourSettings.JUMP_AWAY_SPEED));
        run = new Running(
                ticks(settings.get(ParkourSettings.WALL_RUN_TIME)),
                settings.get(ParkourSettings.WALL_RUN_GRAVITY_SCALE),
                settings.get(ParkourSettings.WALL_RUN_MIN_SPEED));
        charge = new Charging(
                ticks(settings.get(ParkourSettings.CHARGED_JUMP_TIME)),
                new Push(
                        settings.get(ParkourSettings.CHARGED_JUMP_HEIGHT),
                        settings.get(ParkourSettings.CHARGED_JUMP_SPEED)),
                settings.get(ParkourSettings.CHARGED_JUMP_STEEP_TRAVEL),
                settings.get(ParkourSettings.CHARGED_JUMP_NEEDS_DIRECTION));
        hand = Body.capsule(width / 6, Math.max(width / 3, standing.height() / 8));
        double aboveSteps = Math.max(stepHeight, 2 * gap);
        vaultBand = band(aboveSteps, vault.height());
        mantleBand = band(aboveSteps, climb.mantleHeight());
        hangBand = band(hang.height() - standing.height() / 4, hang.height() + standing.height() / 12);
        bind();
    }

    /** What asks for a move, or null if it is switched off. */
    @Nullable
    Trigger trigger(Action action) {
        return triggers.get(action);
    }

    /** At least 1. */
    int ticks(double time) {
        return (int) PortableMath.clamp(Math.rint(time / seconds), 1, 1e9);
    }

    private void bind() {
        boolean charges = settings.get(ParkourSettings.enabled(Action.CHARGED_JUMP));
        for (Action action : Action.values()) {
            if (enabled && settings.get(ParkourSettings.enabled(action))) {
                Trigger trigger = settings.get(ParkourSettings.trigger(action));
                // Without a charge to hold it back, the ordinary jump has left the ground before the release.
                boolean tooLate = action == Action.VAULT && trigger == Trigger.JUMP_RELEASE && !charges;
                var binding = new Binding(action, tooLate ? Trigger.JUMP_PRESS : trigger);
                bindings.add(binding);
                triggers.put(action, binding.trigger());
            }
        }
    }

    /** A move must come to an end, so it never goes slower than this. */
    private double pace(double speed) {
        return Math.max(speed, width / 10);
    }

    private Band band(double low, double high) {
        return new Band(low, high, Body.capsule(width / 10, PortableMath.clamp(high - low, width / 10, 1e9)));
    }
}
