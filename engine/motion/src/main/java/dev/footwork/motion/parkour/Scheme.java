package dev.footwork.motion.parkour;

import static dev.footwork.motion.parkour.Trigger.CROUCH_HELD;
import static dev.footwork.motion.parkour.Trigger.CROUCH_PRESS;
import static dev.footwork.motion.parkour.Trigger.JUMP_HELD;
import static dev.footwork.motion.parkour.Trigger.JUMP_PRESS;
import static dev.footwork.motion.parkour.Trigger.JUMP_PRESS_STILL;
import static dev.footwork.motion.parkour.Trigger.JUMP_RELEASE;
import static dev.footwork.motion.parkour.Trigger.MOVE_HELD;
import static dev.footwork.motion.parkour.Trigger.MOVE_PRESS;

import dev.footwork.core.Setting;
import dev.footwork.motion.MotionSettings;
import java.util.LinkedHashMap;
import java.util.Map;

/** A {@link Trigger} for every move. Each is also a setting of its own, so a profile can mix the schemes. */
public enum Scheme {
    /** Jump does whatever fits the place, and ledges are caught by moving towards them. */
    ONE_BUTTON,
    /** A jump leaves on release, into the held direction. In the air, a movement key kicks the wall on its side. */
    KEYS;

    /** What asks for a move under this scheme. */
    public Trigger trigger(Action action) {
        return switch (action) {
            case CHARGED_JUMP -> pick(JUMP_PRESS_STILL, JUMP_PRESS);
            case VAULT -> pick(JUMP_PRESS, JUMP_RELEASE);
            case MANTLE, CLIMB -> pick(JUMP_HELD, JUMP_PRESS);
            case HANG -> pick(MOVE_HELD, JUMP_HELD);
            case FORWARD_TIC_TAC, SIDE_TIC_TAC, BACK_TIC_TAC, PULL_UP -> pick(JUMP_PRESS, MOVE_PRESS);
            case WALL_RUN -> JUMP_HELD;
            case JUMP_AWAY -> JUMP_PRESS;
            case LOWER -> CROUCH_HELD;
            case DROP -> CROUCH_PRESS;
            case SHIMMY, CORNER -> MOVE_HELD;
        };
    }

    /** The same settings with this scheme's triggers. */
    public MotionSettings applyTo(MotionSettings settings) {
        Map<Setting, Object> changes = new LinkedHashMap<>();
        for (Action action : Action.values()) {
            changes.put(ParkourSettings.trigger(action), trigger(action));
        }
        changes.put(ParkourSettings.CHARGED_JUMP_NEEDS_DIRECTION, this == KEYS);
        return settings.withAll(changes);
    }

    private Trigger pick(Trigger oneButton, Trigger keys) {
        return this == ONE_BUTTON ? oneButton : keys;
    }
}
