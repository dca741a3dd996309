package dev.footwork.tas.search;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.text.Notation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the choices of a search, such as {@code 40:50/-2,0,2/@30:34/use?;keep*2}: for each tic forward, strafe, turn
 * and perhaps buttons. docs/doom-search.md has the notation.
 */
public final class Ranges {
    private static final Pattern TIC = Pattern.compile("([^*]*)(?:\\*(\\d+))?");
    private static final Pattern SPAN = Pattern.compile("([-+]?\\d{1,9})(?::([-+]?\\d{1,9}))?|~(\\d{1,9})");
    private static final Pattern BUTTON = Pattern.compile("(use|fire|keep|w([1-8])(?::([1-8]))?)(\\?)?");
    private static final int TURBO_SPEED = 127;
    private static final int CIRCLE = 1 << 16;

    private final Demo demo;
    private final int tic;
    private final int slot;
    private final int mostSpeed;
    private final int turnStep;

    /**
     * Ranges for the tics after {@code tic} of a demo.
     *
     * @param turbo whether speeds above 50 may be asked for, which makes a run invalid
     */
    public Ranges(Demo demo, int tic, int slot, boolean turbo) {
        this.demo = demo;
        this.tic = tic;
        this.slot = slot;
        mostSpeed = turbo ? TURBO_SPEED : Demo.FULL_SPEED;
        turnStep = demo.longtics() ? 1 : Command.TURN_STEP;
    }

    /** Reads a text, which messages call {@code source}. */
    public List<Choices> parse(String source, String text) {
        List<Choices> tics = new ArrayList<>();
        for (String part : plain(text).split(";", 0)) {
            Matcher matcher = TIC.matcher(part);
            try {
                if (!matcher.matches()) {
                    throw new IllegalArgumentException("a repeat is * and a number, at the end");
                }
                int repeats = matcher.group(2) == null ? 1 : Notation.count(matcher.group(2));
                if (repeats < 1 || repeats > Problem.MOST_TICS - tics.size()) {
                    throw new IllegalArgumentException("a search has 1 to " + Problem.MOST_TICS + " tics");
                }
                boolean followsDemo = part.contains("keep") || part.contains("~");
                for (int i = 0; i < repeats; i++) {
                    tics.add(
                            i == 0 || followsDemo
                                    ? parseTic(matcher.group(1), existing(tics.size()))
                                    : tics.get(tics.size() - 1));
                }
            } catch (IllegalArgumentException fault) {
                throw new BadInputException(source, "\"" + part + "\"", String.valueOf(fault.getMessage()));
            }
        }
        if (tics.isEmpty()) {
            throw new BadInputException(source, "names no tic; an example is 40:50/-2:2/0");
        }
        return tics;
    }

    /** Every turn that the demo can hold, in this notation. */
    public String allTurns() {
        return -CIRCLE / 2 / turnStep + ":" + (CIRCLE / 2 / turnStep - 1);
    }

    /** Commands in this notation, so that a result can be given back as ranges. */
    public String format(List<Command> commands) {
        List<String> tics = new ArrayList<>();
        for (Command command : commands) {
            List<String> pressed = new ArrayList<>();
            int buttons = (command.buttons() & Command.EVENT) == 0 ? command.buttons() : 0;
            if ((buttons & Command.FIRE) != 0) {
                pressed.add("fire");
            }
            if ((buttons & Command.USE) != 0) {
                pressed.add("use");
            }
            if ((buttons & Command.CHANGE_WEAPON) != 0) {
                pressed.add("w" + ((buttons >> Command.WEAPON_SHIFT & 7) + 1));
            }
            tics.add(command.forward() + "/" + command.strafe() + "/" + command.turn() / turnStep
                    + (pressed.isEmpty() ? "" : "/" + String.join("+", pressed)));
        }
        return String.join(";", tics);
    }

    /** Without spaces, capitals, and the minus sign of word processors. */
    static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replace('\u2212', '-').replaceAll("[\\s\\h]+", "");
    }

    private Command existing(int offset) {
        return tic + offset < demo.tics() ? demo.command(tic + offset, slot) : Command.WAIT;
    }

    private Choices parseTic(String text, Command existing) {
        if (text.equals("keep")) {
            return Choices.only(existing);
        }
        String[] fields = text.split("/", -1);
        if (fields.length < 3 || fields.length > 4) {
            throw new IllegalArgumentException("a tic is forward/strafe/turn, as in 40:50/-2:2/0, or keep");
        }
        boolean absolute = fields[2].startsWith("@");
        Choices choices = Choices.of(
                speeds("forward", fields[0], existing.forward()),
                speeds("strafe", fields[1], existing.strafe()),
                turns(absolute ? fields[2].substring(1) : fields[2], absolute, existing.turn() / turnStep));
        if (fields.length == 4) {
            choices = choices.withButtons(buttons(fields[3], existing.buttons()));
        }
        return absolute ? choices.facing(demo.longtics()) : choices;
    }

    private int[] speeds(String name, String text, int existing) {
        if (text.equals("keep")) {
            return new int[] {existing};
        }
        var values = new BitSet();
        for (String item : text.split(",", -1)) {
            int[] span = span(name, item, existing);
            for (int end = 0; end < 2; end++) {
                if (!item.startsWith("~") && Math.abs(span[end]) > mostSpeed) {
                    throw new IllegalArgumentException(name + " " + span[end] + " is beyond " + mostSpeed
                            + (mostSpeed < TURBO_SPEED ? ", which takes --turbo and makes a run invalid" : ""));
                }
                span[end] = Math.max(-mostSpeed, Math.min(mostSpeed, span[end]));
            }
            values.set(span[0] + TURBO_SPEED, span[1] + TURBO_SPEED + 1);
        }
        return listed(values, -TURBO_SPEED, 1);
    }

    /** Angles wrap, so that {@code @-2:2} lies around east. Turns do only around an existing one. */
    private int[] turns(String text, boolean absolute, int existing) {
        int steps = CIRCLE / turnStep;
        int least = absolute ? 0 : -steps / 2;
        var values = new BitSet();
        for (String item : text.split(",", -1)) {
            int[] span = span(absolute ? "angle" : "turn", item.equals("keep") ? "~0" : item, existing);
            boolean isRelative = item.startsWith("~") || item.equals("keep");
            if (absolute && isRelative) {
                throw new IllegalArgumentException("an angle after @ is a number or a range of them");
            }
            if (!absolute && !isRelative && (span[0] < least || span[1] > -least)) {
                throw new IllegalArgumentException("turns are from " + least + " to " + (-least - 1));
            }
            for (int value = span[0]; value <= span[1] && value < span[0] + steps; value++) {
                values.set(Math.floorMod(value - least, steps));
            }
        }
        return listed(values, least, turnStep);
    }

    private static int[] span(String name, String item, int existing) {
        Matcher matcher = SPAN.matcher(item);
        if (!matcher.matches()) {
            throw new IllegalArgumentException(name + " \"" + item + "\" is not a whole number, a range such as"
                    + " -2:2, or ~2 for around the demo's own");
        }
        if (matcher.group(3) != null) {
            int around = Math.min(CIRCLE, Integer.parseInt(matcher.group(3)));
            return new int[] {existing - around, existing + around};
        }
        int one = Integer.parseInt(matcher.group(1));
        int other = matcher.group(2) == null ? one : Integer.parseInt(matcher.group(2));
        return new int[] {Math.min(one, other), Math.max(one, other)};
    }

    private static int[] buttons(String text, int existing) {
        var combinations = new BitSet();
        combinations.set(0);
        for (String item : text.split("\\+", -1)) {
            Matcher matcher = BUTTON.matcher(item);
            if (!matcher.matches()) {
                throw new IllegalArgumentException(
                        "button \"" + item + "\" is not use, fire, w1 to w8 or keep; add ? to try with and without");
            }
            var next = new BitSet();
            for (int pressed : listed(combinations, 0, 1)) {
                for (int option : optionsOf(matcher, existing)) {
                    if ((pressed & option & Command.CHANGE_WEAPON) != 0) {
                        throw new IllegalArgumentException("a tic picks one weapon; w2:4 tries each of several");
                    }
                    next.set(pressed | option);
                }
            }
            if (matcher.group(4) != null) {
                next.or(combinations);
            }
            combinations = next;
        }
        return listed(combinations, 0, 1);
    }

    private static int[] optionsOf(Matcher button, int existing) {
        if (button.group(2) == null) {
            String name = button.group(1);
            return new int[] {name.equals("use") ? Command.USE : name.equals("fire") ? Command.FIRE : existing};
        }
        int one = Integer.parseInt(button.group(2));
        int other = button.group(3) == null ? one : Integer.parseInt(button.group(3));
        int[] options = new int[Math.abs(other - one) + 1];
        for (int i = 0; i < options.length; i++) {
            options[i] = Command.CHANGE_WEAPON | (Math.min(one, other) + i - 1) << Command.WEAPON_SHIFT;
        }
        return options;
    }

    private static int[] listed(BitSet values, int offset, int scale) {
        return values.stream().map(value -> (value + offset) * scale).toArray();
    }
}
