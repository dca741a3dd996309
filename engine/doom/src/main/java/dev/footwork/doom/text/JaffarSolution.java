package dev.footwork.doom.text;

import dev.footwork.doom.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a JaffarPlus {@code .sol} file, such as {@code ||  50, -40,   1,   0,F..|}. */
final class JaffarSolution {
    private static final String FIELD = "\\s*(-?\\d{1,4}|X)\\s*,";
    private static final Pattern PLAYER = Pattern.compile(FIELD.repeat(3) + "\\s*(\\d)\\s*,\\s*([F.])([A.])([X.])\\s*");

    /** Its demo converter stores bits 2 to 4 of the buttons in the weapon field; its engine stores the weapon's key. */
    private enum WeaponField {
        BITS,
        KEY,
        UNKNOWN
    }

    private final WeaponField weaponField;

    /** Looks for a line that only one of the two writers could have written. Bits are odd, as bit 2 asks for a change. */
    JaffarSolution(String text) {
        if (Pattern.compile("[1357],[F.][A.]X").matcher(text).find()) {
            weaponField = WeaponField.BITS;
        } else {
            weaponField =
                    Pattern.compile("[2468],[F.][A.]").matcher(text).find() ? WeaponField.KEY : WeaponField.UNKNOWN;
        }
    }

    static boolean isLine(String line) {
        return line.startsWith("||");
    }

    /** One command for each player. */
    List<Command> parse(String line) {
        List<Command> commands = new ArrayList<>();
        for (String player : line.substring(2).replaceFirst("\\|$", "").split("\\|", -1)) {
            Matcher fields = PLAYER.matcher(player);
            if (!fields.matches()) {
                throw new IllegalArgumentException("is not a JaffarPlus line such as ||  50, -40,   1,   0,F..|");
            }
            int forward = number(fields.group(1), -127, 127);
            int buttons = (fields.group(5).equals("F") ? Command.FIRE : 0)
                    | (fields.group(6).equals("A") ? Command.USE : 0)
                    | weapon(Integer.parseInt(fields.group(4)), fields.group(7).equals("X"));
            commands.add(Command.move(forward, number(fields.group(2), -128, 127), number(fields.group(3), -128, 255))
                    .withButtons(buttons));
        }
        return commands;
    }

    private int weapon(int field, boolean highBit) {
        if (field == 0) {
            return 0;
        }
        return switch (weaponField) {
            case BITS -> (field & 7) << 2 | (highBit ? 32 : 0);
            case KEY -> Notation.weaponButtons(field);
            case UNKNOWN -> {
                if (field == 1) {
                    yield Notation.weaponButtons(1); // The fist, by either reading.
                }
                throw new IllegalArgumentException(
                        "weapon " + field
                                + " means different weapons in different versions of JaffarPlus; convert the file to .lmp there");
            }
        };
    }

    private static int number(String field, int least, int most) {
        int value = field.equals("X") ? -127 : Integer.parseInt(field);
        if (value < least || value > most) {
            throw new IllegalArgumentException(value + " is not from " + least + " to " + most);
        }
        return value;
    }
}
