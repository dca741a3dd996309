package dev.footwork.playground.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.playground.level.Arenas;
import dev.footwork.playground.level.Command;
import dev.footwork.playground.scene.Viewing;
import dev.footwork.playground.session.Button;
import dev.footwork.playground.session.Notices;
import dev.footwork.playground.session.Studio;
import dev.footwork.playground.session.Tick;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class GamepadTest {
    private final PrintWriter nowhere = new PrintWriter(new StringWriter());
    private final Studio studio = new Studio(Arenas.course(), Path.of(""), new Notices(nowhere, nowhere));
    private final Gamepad pad = new Gamepad(studio, new Viewing());
    private final float[] axes = {0, 0, 0, 0, -1, -1};
    private final byte[] buttons = new byte[GLFW.GLFW_GAMEPAD_BUTTON_LAST + 1];

    @Test
    void sticksMoveAndTurnOutsideTheirDeadZoneAndButtonsAct() {
        axes[GLFW.GLFW_GAMEPAD_AXIS_LEFT_X] = 0.1f;
        assertThat(frame().side()).isZero();
        axes[GLFW.GLFW_GAMEPAD_AXIS_LEFT_X] = 0;
        axes[GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y] = -1;
        axes[GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X] = 1;
        buttons[GLFW.GLFW_GAMEPAD_BUTTON_A] = 1;
        Command command = frame();
        assertThat(command.forward()).isEqualTo(1);
        assertThat(command.yaw()).isCloseTo(-22, within(0.01));
        assertThat(command.jump()).isTrue();
        buttons[GLFW.GLFW_GAMEPAD_BUTTON_START] = 1;
        frame();
        frame();
        assertThat(studio.session().isPaused()).isTrue();
    }

    @Test
    void anIdlePadLeavesTheKeyboardAlone() {
        studio.latch().set(Button.JUMP, true);
        frame();
        assertThat(frame().jump()).isTrue();
    }

    private Command frame() {
        pad.update(axes, buttons, 0.1f);
        studio.advance(0.1);
        List<Tick> ticks = studio.session().timeline().take().recent(1);
        return ticks.get(ticks.size() - 1).command();
    }
}
