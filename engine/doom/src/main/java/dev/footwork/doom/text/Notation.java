package dev.footwork.doom.text;

import dev.footwork.doom.Command;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One command as runners write it: {@code MF50 SR40 TL1 U}. Turns count 1/256 of a circle, or 1/65536 with longtics.
 * {@code F} fires, {@code U} uses, {@code G3} picks the weapon on key 3, and {@code WT} waits. {@code B129} gives the
 * button byte itself, for pauses and saves.
 */
public final class Notation {
    private static final Pattern WORD =
            Pattern.compile("\\s*(?:(MF|MB|GF|GB|SR|SL|TL|TR|G|B)\\s*(\\d{1,18})|(WT|F|U))");
    private static final int WEAPONS = 8;

    private Notation() {}

    public static String format(Command command, boolean longtics) {
        List<String> words = new ArrayList<>();
        addSigned(words, command.forward(), "MF", "MB");
        addSigned(words, command.strafe(), "SR", "SL");
        addSigned(words, longtics ? command.turn() : command.turn() / Command.TURN_STEP, "TL", "TR");
        int buttons = command.buttons();
        int weapon = buttons >> Command.WEAPON_SHIFT;
        boolean changes = (buttons & Command.CHANGE_WEAPON) != 0;
        if (weapon >= WEAPONS || (weapon != 0 && !changes)) {
            words.add("B" + buttons);
        } else {
            addIf(words, (buttons & Command.FIRE) != 0, "F");
            addIf(words, (buttons & Command.USE) != 0, "U");
            addIf(words, changes, "G" + (weapon + 1));
        }
        return words.isEmpty() ? "WT" : String.join(" ", words);
    }

    /**
     * Reads a command, in any case, with or without spaces before its numbers.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Command parse(String text, boolean longtics) {
        String words = text.strip().toUpperCase(Locale.ROOT);
        Map<String, Integer> parts = new HashMap<>();
        Matcher word = WORD.matcher(words);
        for (int at = 0; at < words.length(); at = word.end()) {
            if (!word.region(at, words.length()).lookingAt()) {
                String rest = words.substring(at, Math.min(words.length(), at + 20));
                throw new IllegalArgumentException("\"" + rest.strip() + "\" is not an input such as MF50 SR40 TL1 U");
            }
            long amount = word.group(2) == null ? 0 : Long.parseLong(word.group(2));
            add(parts, word.group(1) == null ? word.group(3) : word.group(1), amount, longtics);
        }
        int buttons = 0;
        for (String part : List.of("fire", "use", "weapon", "buttons")) {
            buttons |= parts.getOrDefault(part, 0);
        }
        return new Command(
                parts.getOrDefault("forward", 0),
                parts.getOrDefault("strafe", 0),
                parts.getOrDefault("turn", 0),
                buttons);
    }

    /** Reads the digits of a repeat. One too large for an int gives the largest, so that it passes every limit. */
    public static int count(String digits) {
        return (int) Double.parseDouble(digits);
    }

    private static void add(Map<String, Integer> parts, String word, long amount, boolean longtics) {
        int halfCircle = longtics ? 32768 : 128;
        int step = longtics ? 1 : Command.TURN_STEP;
        switch (word) {
            case "MF", "GF" -> put(parts, "forward", atMost(word, amount, 127));
            case "MB", "GB" -> put(parts, "forward", -atMost(word, amount, 127));
            case "SR" -> put(parts, "strafe", atMost(word, amount, 127));
            case "SL" -> put(parts, "strafe", -atMost(word, amount, 128));
            case "TL" -> put(parts, "turn", (short) (atMost(word, amount, halfCircle) * step));
            case "TR" -> put(parts, "turn", -atMost(word, amount, halfCircle) * step);
            case "F" -> put(parts, "fire", Command.FIRE);
            case "U" -> put(parts, "use", Command.USE);
            case "G" -> put(parts, "weapon", weaponButtons(amount));
            case "B" -> put(parts, "buttons", atMost(word, amount, 0xFF));
            default -> put(parts, "wait", 0);
        }
    }

    /** The buttons that pick the weapon on a number key. */
    static int weaponButtons(long key) {
        if (key < 1 || key > WEAPONS) {
            throw new IllegalArgumentException("weapon keys run from 1 to 8, unlike " + key);
        }
        return Command.CHANGE_WEAPON | (int) (key - 1) << Command.WEAPON_SHIFT;
    }

    private static void put(Map<String, Integer> parts, String part, int value) {
        if (parts.put(part, value) != null) {
            throw new IllegalArgumentException(part + " is given twice; write one tic on each line");
        }
    }

    private static int atMost(String word, long amount, int most) {
        if (amount > most) {
            throw new IllegalArgumentException(word + amount + " is more than the most, " + word + most);
        }
        return (int) amount;
    }

    private static void addSigned(List<String> words, int value, String positive, String negative) {
        addIf(words, value != 0, (value > 0 ? positive : negative) + Math.abs(value));
    }

    private static void addIf(List<String> words, boolean wanted, String word) {
        if (wanted) {
            words.add(word);
        }
    }
}
