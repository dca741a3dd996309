package dev.footwork.playground.session;

import dev.footwork.playground.level.Command;

/**
 * What the player does during one tick.
 *
 * @param turnYaw the degrees turned to the left
 * @param turnPitch the degrees turned upwards
 * @param held the bits of the buttons that are down
 * @param pressed those of them that were up on the tick before
 */
record Intent(double side, double forward, double turnYaw, double turnPitch, int held, int pressed) {
    static final Intent NONE = new Intent(0, 0, 0, 0, 0, 0);

    boolean holds(Button button) {
        return (held & button.bit()) != 0;
    }

    boolean presses(Button button) {
        return (pressed & button.bit()) != 0;
    }

    Command command(double yaw, double pitch) {
        return new Command(
                side, forward, 0, yaw, pitch, holds(Button.JUMP), holds(Button.CROUCH), holds(Button.DASH), 0);
    }
}
