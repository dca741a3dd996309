package dev.footwork.playground.window;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.footwork.playground.scene.Viewing;
import dev.footwork.playground.session.Button;
import dev.footwork.playground.session.Session;
import dev.footwork.playground.session.Studio;
import java.util.Map;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/** Turns the states of a gamepad, in the standard layout that GLFW gives every known pad, into input. */
final class Gamepad {
    private static final float DEAD_ZONE = 0.18f;
    private static final float DEGREES_A_SECOND = 220;
    private static final Map<Integer, Button> BUTTONS = Map.of(
            GLFW.GLFW_GAMEPAD_BUTTON_A, Button.JUMP,
            GLFW.GLFW_GAMEPAD_BUTTON_B, Button.CROUCH,
            GLFW.GLFW_GAMEPAD_BUTTON_X, Button.USE,
            GLFW.GLFW_GAMEPAD_BUTTON_LEFT_THUMB, Button.DASH,
            GLFW.GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, Button.LEAN_LEFT,
            GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, Button.LEAN_RIGHT,
            GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT, Button.SLOT_1,
            GLFW.GLFW_GAMEPAD_BUTTON_DPAD_UP, Button.SLOT_2,
            GLFW.GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, Button.SLOT_3,
            GLFW.GLFW_GAMEPAD_BUTTON_DPAD_DOWN, Button.DROP);
    /** The triggers count as two more buttons. */
    private static final int LEFT_TRIGGER = GLFW.GLFW_GAMEPAD_BUTTON_LAST + 1;

    private static final int RIGHT_TRIGGER = LEFT_TRIGGER + 1;

    private final Studio studio;
    private final Viewing viewing;
    private final boolean[] down = new boolean[RIGHT_TRIGGER + 1];

    Gamepad(Studio studio, Viewing viewing) {
        this.studio = studio;
        this.viewing = viewing;
    }

    /** Reads the first pad. One that is pulled out lets go of everything. */
    void poll(float seconds) {
        var axes = new float[GLFW.GLFW_GAMEPAD_AXIS_LAST + 1];
        var buttons = new byte[GLFW.GLFW_GAMEPAD_BUTTON_LAST + 1];
        try (GLFWGamepadState state = GLFWGamepadState.calloc()) {
            for (int pad = 0; pad <= GLFW.GLFW_JOYSTICK_LAST; pad++) {
                if (GLFW.glfwGetGamepadState(pad, state)) {
                    state.axes().get(axes);
                    state.buttons().get(buttons);
                    break;
                }
            }
        }
        update(axes, buttons, seconds);
    }

    /** Axes run from -1 to 1: right and down are positive, and so is a trigger that is over half way in. */
    void update(float[] axes, byte[] buttons, float seconds) {
        Vector2 move = stick(axes[GLFW.GLFW_GAMEPAD_AXIS_LEFT_X], axes[GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y]);
        studio.latch().stick(move.x, 0 - move.y);
        Vector2 look = stick(axes[GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X], axes[GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y]);
        look.scl(-look.len() * DEGREES_A_SECOND * seconds); // Squared, for fine aim near the middle.
        studio.latch().turn(look.x, look.y);
        for (int button = 0; button < buttons.length; button++) {
            set(button, buttons[button] == GLFW.GLFW_PRESS);
        }
        set(LEFT_TRIGGER, axes[GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0);
        set(RIGHT_TRIGGER, axes[GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0);
    }

    /** Only changes count, so that an idle pad does not undo the keyboard. */
    private void set(int index, boolean isDown) {
        if (down[index] == isDown) {
            return;
        }
        down[index] = isDown;
        Session session = studio.session();
        Button button = BUTTONS.get(index);
        if (button != null) {
            studio.latch().set(button, isDown);
        } else if (index >= LEFT_TRIGGER) {
            studio.latch().set(index == LEFT_TRIGGER ? Button.SIGHTS : Button.FIRE, isDown);
        } else if (index == GLFW.GLFW_GAMEPAD_BUTTON_BACK) {
            session.setRewinding(isDown);
        } else if (isDown && index == GLFW.GLFW_GAMEPAD_BUTTON_START) {
            session.setPaused(!session.isPaused());
        } else if (isDown && index == GLFW.GLFW_GAMEPAD_BUTTON_Y) {
            viewing.togglePerson();
        }
    }

    private static Vector2 stick(float x, float y) {
        var stick = new Vector2(x, y);
        return stick.setLength(MathUtils.clamp((stick.len() - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1));
    }
}
