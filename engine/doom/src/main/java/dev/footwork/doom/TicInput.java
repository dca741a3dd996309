package dev.footwork.doom;

/** The commands of all four player slots for one tic. Mutable, so that one serves a whole run. */
public final class TicInput {
    /** The number of player slots. */
    public static final int SLOTS = 4;

    private final byte[] forward = new byte[SLOTS];
    private final byte[] strafe = new byte[SLOTS];
    private final short[] turn = new short[SLOTS];
    private final byte[] buttons = new byte[SLOTS];

    /** Every player waits. */
    public TicInput() {}

    public TicInput set(int slot, Command command) {
        return set(slot, command.forward(), command.strafe(), command.turn(), command.buttons());
    }

    /** Takes the values of a {@link Command} without making one. They wrap as they would in a demo. */
    public TicInput set(int slot, int newForward, int newStrafe, int newTurn, int newButtons) {
        forward[slot] = (byte) newForward;
        strafe[slot] = (byte) newStrafe;
        turn[slot] = (short) newTurn;
        buttons[slot] = (byte) newButtons;
        return this;
    }

    public Command command(int slot) {
        return new Command(forward(slot), strafe(slot), turn(slot), buttons(slot));
    }

    public int forward(int slot) {
        return forward[slot];
    }

    public int strafe(int slot) {
        return strafe[slot];
    }

    /** In 1/65536 of a circle, left positive. */
    public int turn(int slot) {
        return turn[slot];
    }

    public int buttons(int slot) {
        return Byte.toUnsignedInt(buttons[slot]);
    }
}
