package dev.footwork.doom;

/**
 * What one player does in one tic.
 *
 * @param forward -128 to 127; walking is 25 and running 50
 * @param strafe -128 to 127, right positive; running is 40, and the most that keys give is 50
 * @param turn -32768 to 32767, left positive, in 1/65536 of a circle, so that TL1 is 256; a multiple of {@link #TURN_STEP} unless the demo
 *     has longtics
 * @param buttons the button byte of a demo: see {@link #FIRE} and the constants after it
 */
public record Command(int forward, int strafe, int turn, int buttons) {
    /** No movement and no button. */
    public static final Command WAIT = new Command(0, 0, 0, 0);

    /** The smallest turn of an ordinary demo: 1/256 of a circle. */
    public static final int TURN_STEP = 256;

    public static final int FIRE = 1;
    public static final int USE = 2;
    /** Asks for the weapon whose key, less 1, stands at {@link #WEAPON_SHIFT}. */
    public static final int CHANGE_WEAPON = 4;

    /** The lowest of the three bits that hold a weapon. */
    public static final int WEAPON_SHIFT = 3;
    /** With this bit the byte is not buttons but an event: a pause or a saved game. */
    public static final int EVENT = 0x80;

    public Command {
        require("forward", forward, Byte.MIN_VALUE, Byte.MAX_VALUE);
        require("strafe", strafe, Byte.MIN_VALUE, Byte.MAX_VALUE);
        require("turn", turn, Short.MIN_VALUE, Short.MAX_VALUE);
        require("buttons", buttons, 0, 0xFF);
    }

    /** A command with no button, whose turn is in steps of 1/256 of a circle, as runners count it. */
    public static Command move(int forward, int strafe, int turnSteps) {
        return new Command(forward, strafe, (short) (turnSteps * TURN_STEP), 0);
    }

    public Command withButtons(int newButtons) {
        return new Command(forward, strafe, turn, newButtons);
    }

    private static void require(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", but is " + value);
        }
    }
}
