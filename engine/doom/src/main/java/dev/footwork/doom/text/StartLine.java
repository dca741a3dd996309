package dev.footwork.doom.text;

import dev.footwork.doom.GameSetup;
import dev.footwork.doom.GameSetup.Option;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A demo's header as text: {@code map=E1M1 skill=4 players=1+2 view=1 deathmatch=0 nomonsters=on}. */
public final class StartLine {
    private static final Pattern MAP = Pattern.compile("(?i)E(\\d)M(\\d\\d?)|(?:MAP)?(\\d\\d?)");

    private StartLine() {}

    /** Every setting of the header. A Doom II map is written as map N of episode 1, which is how it is stored. */
    public static String format(Demo demo) {
        GameSetup setup = demo.setup(2);
        List<String> players = new ArrayList<>();
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (setup.hasPlayer(slot)) {
                players.add(String.valueOf(slot + 1));
            }
        }
        var line = new StringBuilder("episode=" + setup.episode() + " map=" + setup.map() + " skill=" + setup.skill());
        line.append(" players=").append(String.join("+", players));
        line.append(" view=").append(demo.viewSlot() + 1);
        line.append(setup.deathmatch() == 0 ? "" : " deathmatch=" + setup.deathmatch());
        for (Option option : Option.values()) {
            line.append(setup.has(option) ? " " + nameOf(option) + "=on" : "");
        }
        return line.append(demo.longtics() ? " longtics=on" : "").toString();
    }

    /**
     * Changes the settings that {@code line} names, separated by spaces or commas, in their order.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Demo apply(String line, Demo demo) {
        Demo changed = demo;
        for (String setting : line.strip().split("[\\s,]+", -1)) {
            String[] sides = setting.toLowerCase(Locale.ROOT).split("=", 2);
            if (!setting.isEmpty()) {
                changed = set(changed, sides[0], sides.length == 2 ? sides[1] : "on");
            }
        }
        return changed;
    }

    /** A switch as Doom's command line spells it, without the dash. */
    public static String nameOf(Option option) {
        return option == Option.SOLO_NET
                ? "solo-net"
                : option.name().replace("_", "").toLowerCase(Locale.ROOT);
    }

    /** A setup in words, but for its map and complevel: "skill 4, 2 players, nomonsters". */
    public static String describe(GameSetup setup) {
        var words = new StringBuilder("skill " + setup.skill());
        int players = Integer.bitCount(setup.players());
        words.append(players > 1 ? ", " + players + " players" : "");
        words.append(List.of("", ", deathmatch", ", altdeath").get(setup.deathmatch()));
        for (Option option : Option.values()) {
            words.append(setup.has(option) ? ", " + nameOf(option) : "");
        }
        return words.toString();
    }

    /** Changes one setting, as {@link #apply} does. */
    public static Demo set(Demo demo, String key, String value) {
        GameSetup old = demo.setup(2);
        int skill = old.skill();
        int episode = old.episode();
        int map = old.map();
        int deathmatch = old.deathmatch();
        int players = old.players();
        Set<Option> options = EnumSet.noneOf(Option.class);
        options.addAll(old.options());
        switch (key) {
            case "skill" -> skill = number(key, value, 1, 5);
            case "episode" -> episode = number(key, value, 0, 9);
            case "deathmatch" -> deathmatch = number(key, value, 0, 2);
            case "players" -> players = players(value);
            case "map" -> {
                Matcher name = MAP.matcher(value);
                if (!name.matches()) {
                    throw new IllegalArgumentException("\"" + value + "\" is not a map such as MAP07 or E1M3");
                }
                episode = name.group(1) == null ? episode : Integer.parseInt(name.group(1));
                map = Integer.parseInt(name.group(name.group(1) == null ? 3 : 2));
            }
            case "view" -> {
                int slot = number(key, value, 1, TicInput.SLOTS) - 1;
                if (!demo.hasPlayer(slot)) {
                    throw new IllegalArgumentException("player " + value + " is not in the game");
                }
                return demo.withViewSlot(slot);
            }
            case "longtics" -> {
                if (!isOn(key, value) && demo.longtics()) {
                    throw new IllegalArgumentException("longtics cannot be turned off, as turns would be lost");
                }
                return isOn(key, value) ? demo.withLongtics() : demo;
            }
            default -> {
                options.remove(option(key));
                if (isOn(key, value)) {
                    options.add(option(key));
                }
            }
        }
        return demo.withSetup(new GameSetup(skill, episode, map, deathmatch, players, old.complevel(), options));
    }

    private static Option option(String key) {
        for (Option option : Option.values()) {
            if (nameOf(option).equals(key)) {
                return option;
            }
        }
        throw new IllegalArgumentException("\"" + key + "\" is none of map, episode, skill, players, view, deathmatch,"
                + " nomonsters, fast, respawn, solo-net and longtics");
    }

    private static int players(String list) {
        int players = 0;
        for (String player : list.split("\\+", -1)) {
            players |= 1 << (number("a player", player, 1, TicInput.SLOTS) - 1);
        }
        return players;
    }

    private static boolean isOn(String key, String value) {
        if (!value.matches("on|off|1|0")) {
            throw new IllegalArgumentException(key + " must be on or off, but is \"" + value + "\"");
        }
        return value.matches("on|1");
    }

    private static int number(String key, String value, int least, int most) {
        if (!value.matches("\\d") || Integer.parseInt(value) < least || Integer.parseInt(value) > most) {
            throw new IllegalArgumentException(
                    key + " must be from " + least + " to " + most + ", but is \"" + value + "\"");
        }
        return Integer.parseInt(value);
    }
}
