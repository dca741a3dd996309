package dev.footwork.doom.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One kind of special line.
 *
 * @param lock the colour of the key that it needs, or null
 */
public record LineSpecial(
        Trigger trigger,
        boolean repeats,
        Effect effect,
        @Nullable Colour lock,
        Monsters monsters) {
    private static final @Nullable LineSpecial[] BY_NUMBER = read();

    /** How a line is set off. */
    public enum Trigger {
        WALK,
        SWITCH,
        /** Used like a switch, but moves the sector behind the line instead of the tagged ones. */
        DOOR,
        GUN,
        NONE
    }

    /** A key's colour. Card and skull open the same locks. */
    public enum Colour {
        BLUE,
        YELLOW,
        RED
    }

    /** Whether monsters can set a line off. */
    public enum Monsters {
        NO,
        YES,
        /** A monster believes that it opened this door, and the door stays shut. */
        TRIES,
        ONLY
    }

    /** The special with this number, or null if vanilla has none. */
    public static @Nullable LineSpecial of(int number) {
        return number >= 0 && number < BY_NUMBER.length ? BY_NUMBER[number] : null;
    }

    /** Whether a press of use sets it off. */
    public boolean isPressed() {
        return trigger == Trigger.SWITCH || trigger == Trigger.DOOR;
    }

    /** Whether a player who walks across sets it off. */
    public boolean isWalkedByPlayers() {
        return trigger == Trigger.WALK && monsters != Monsters.ONLY;
    }

    private static @Nullable LineSpecial[] read() {
        @Nullable LineSpecial[] specials = new LineSpecial[142];
        for (Table.Row row : Table.read("line-specials.tsv")) {
            String code = row.text("trigger");
            Trigger trigger = switch (code.charAt(0)) {
                case 'W' -> Trigger.WALK;
                case 'S' -> Trigger.SWITCH;
                case 'D' -> Trigger.DOOR;
                case 'G' -> Trigger.GUN;
                default -> Trigger.NONE;
            };
            specials[row.number("special")] = new LineSpecial(
                    trigger,
                    code.endsWith("R"),
                    Effect.valueOf(constant(row.text("effect"))),
                    row.text("key").equals("-") ? null : Colour.valueOf(constant(row.text("key"))),
                    Monsters.valueOf(constant(row.text("monsters"))));
        }
        return specials;
    }

    private static String constant(String text) {
        return text.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
