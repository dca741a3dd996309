package dev.footwork.tas.search;

import dev.footwork.doom.Command;
import java.util.Arrays;

/**
 * The commands that one tic may have: every combination of some buttons, forward speeds, strafes and turns. They are
 * numbered in that order, with the turn changing fastest and each list rising. Immutable.
 */
public final class Choices {
    /** The most strafe that a player can give in a tic that also turns. */
    private static final int STRAFE_BY_HAND = 40;

    final int[] buttons;
    final int[] forwards;
    final int[] strafes;
    /** In 1/65536 of a circle. */
    final int[] turns;

    /** The bits of the facing that a turn makes up for: none, unless the turns are angles. */
    private final int facingBits;

    private final boolean byHand;

    private Choices(int[] buttons, int[] forwards, int[] strafes, int[] turns, int facingBits, boolean byHand) {
        this.buttons = buttons;
        this.forwards = forwards;
        this.strafes = strafes;
        this.turns = turns;
        this.facingBits = facingBits;
        this.byHand = byHand;
    }

    /** Just this command. */
    public static Choices only(Command command) {
        return of(new int[] {command.forward()}, new int[] {command.strafe()}, new int[] {command.turn()})
                .withButtons(command.buttons());
    }

    /** With no button. Turns are in 1/65536 of a circle. */
    public static Choices of(int[] forwards, int[] strafes, int[] turns) {
        return new Choices(new int[1], rising(forwards), rising(strafes), rising(turns), 0, false);
    }

    public Choices withButtons(int... buttonBytes) {
        return new Choices(rising(buttonBytes), forwards, strafes, turns, facingBits, byHand);
    }

    /** Takes the turns as angles to face, counter-clockwise from east. */
    public Choices facing(boolean longtics) {
        return new Choices(buttons, forwards, strafes, turns, longtics ? 0xFFFF : 0xFF00, byHand);
    }

    /** Leaves out what keys and a mouse cannot give: a strafe above 40 together with a turn. */
    public Choices byHand() {
        boolean bites = Math.max(-strafes[0], strafes[strafes.length - 1]) > STRAFE_BY_HAND;
        return new Choices(buttons, forwards, strafes, turns, facingBits, bites);
    }

    /** The count of numbers, those that {@link #allows} refuses included. */
    public long size() {
        return (long) buttons.length * forwards.length * strafes.length * turns.length;
    }

    /** The count of commands. With absolute angles it is not known which need a turn, so all count. */
    public long allowedCount() {
        if (!byHand || isAbsolute()) {
            return size();
        }
        long fast =
                Arrays.stream(strafes).filter(strafe -> !isPossible(strafe, 1)).count();
        long turning = Arrays.stream(turns).filter(turn -> turn != 0).count();
        return size() - fast * turning * buttons.length * forwards.length;
    }

    /** The command with a number, for a player who faces {@code angle}. */
    public Command command(long number, int angle) {
        long row = number / turns.length;
        return new Command(forwardOf(row), strafeOf(row), turn((int) (number % turns.length), angle), buttonsOf(row));
    }

    /** Whether the command with a number keeps to the hand, if that was asked, for a player who faces {@code angle}. */
    public boolean allows(long number, int angle) {
        return !byHand || isPossible(strafeOf(number / turns.length), turn((int) (number % turns.length), angle));
    }

    boolean isPossible(int strafe, int turn) {
        return !byHand || turn == 0 || Math.abs(strafe) <= STRAFE_BY_HAND;
    }

    /** The number of the choice that is most like a command, for a player who faces {@code angle}. */
    public long nearest(Command command, int angle) {
        int wanted = turns[0] + ((command.turn() - turn(0, angle)) & 0xFFFF);
        int nearestTurn = nearestIn(turns, wanted);
        if (turns[0] + 0x10000 - wanted < Math.abs(turns[nearestTurn] - wanted)) {
            nearestTurn = 0; // Round the circle.
        }
        long row =
                (long) nearestIn(buttons, command.buttons()) * forwards.length + nearestIn(forwards, command.forward());
        return (row * strafes.length + nearestIn(strafes, command.strafe())) * turns.length + nearestTurn;
    }

    /** A row is the commands that differ only in their turn. */
    int strafeOf(long row) {
        return strafes[(int) (row % strafes.length)];
    }

    int forwardOf(long row) {
        return forwards[(int) (row / strafes.length % forwards.length)];
    }

    int buttonsOf(long row) {
        return buttons[(int) (row / strafes.length / forwards.length)];
    }

    /** The turn of a command. A punch can leave a facing between two steps, and no turn changes that part. */
    int turn(int index, int angle) {
        return (short) (turns[index] - (angle >>> 16 & facingBits));
    }

    int angleAfter(int index, int angle) {
        return angle + (turn(index, angle) << 16);
    }

    boolean isAbsolute() {
        return facingBits != 0;
    }

    boolean allowsAll() {
        return !byHand;
    }

    /** Whether no choice fires, uses or pauses. Changing weapons touches nothing but the weapon. */
    boolean onlyMoves() {
        for (int pressed : buttons) {
            if ((pressed & (Command.FIRE | Command.USE | Command.EVENT)) != 0) {
                return false;
            }
        }
        return true;
    }

    private static int nearestIn(int[] values, int wanted) {
        int at = Arrays.binarySearch(values, wanted);
        int above = Math.min(values.length - 1, at < 0 ? -at - 1 : at);
        return above > 0 && wanted - values[above - 1] <= values[above] - wanted ? above - 1 : above;
    }

    private static int[] rising(int[] values) {
        if (values.length == 0) {
            throw new IllegalArgumentException("a tic needs at least one value of each kind");
        }
        return Arrays.stream(values).sorted().distinct().toArray();
    }
}
