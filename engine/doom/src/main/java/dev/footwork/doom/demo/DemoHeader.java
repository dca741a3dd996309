package dev.footwork.doom.demo;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.GameSetup.Option;
import dev.footwork.doom.TicInput;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** The 13 bytes that open a vanilla demo. They are kept as they came, since any value but 0 is true. */
final class DemoHeader {
    static final int BYTES = 13;

    private static final int VERSION_1_7 = 107;
    private static final int VERSION_1_9 = 109;
    private static final int VERSION_LONGTICS = 111;

    private static final int VERSION = 0;
    private static final int SKILL = 1;
    private static final int EPISODE = 2;
    private static final int MAP = 3;
    private static final int MODE = 4;
    private static final Map<Option, Integer> SWITCHES =
            Map.of(Option.RESPAWN, 5, Option.FAST, 6, Option.NO_MONSTERS, 7);
    private static final int VIEW = 8;
    private static final int PLAYERS = 9;

    private final byte[] bytes;

    private DemoHeader(byte[] bytes) {
        this.bytes = bytes;
    }

    static DemoHeader read(String source, byte[] demo) {
        if (demo.length == 0) {
            throw new BadInputException(source, "is empty, so it is not a demo");
        }
        var header = new DemoHeader(Arrays.copyOf(demo, BYTES));
        int version = header.version();
        if ((version < VERSION_1_7 || version > VERSION_1_9) && version != VERSION_LONGTICS) {
            throw new BadInputException(source, otherFormat(demo));
        }
        if (demo.length < BYTES) {
            throw new BadInputException(source, "is too short for a demo's header: " + demo.length + " bytes");
        }
        if (header.get(SKILL) > 4) {
            throw new BadInputException(source, "header", "skill " + (header.get(SKILL) + 1) + " is not from 1 to 5");
        }
        if (header.players() == 0) {
            throw new BadInputException(source, "header", "no player is in the game");
        }
        return header;
    }

    static DemoHeader of(GameSetup setup, boolean longtics) {
        return new DemoHeader(new byte[BYTES]).withLongtics(longtics).with(setup);
    }

    /** Changes only the bytes whose meaning changes. */
    DemoHeader with(GameSetup setup) {
        if (((setup.episode() | setup.map()) & ~0xFF) != 0) {
            throw new IllegalArgumentException("A demo's episode and map are from 0 to 255");
        }
        var changed = new DemoHeader(bytes.clone());
        changed.bytes[SKILL] = (byte) (setup.skill() - 1);
        changed.bytes[EPISODE] = (byte) setup.episode();
        changed.bytes[MAP] = (byte) setup.map();
        if (setup.deathmatch() != deathmatch()) {
            changed.bytes[MODE] = (byte) setup.deathmatch();
        }
        SWITCHES.forEach((option, place) -> changed.setSwitch(place, setup.has(option)));
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            changed.setSwitch(PLAYERS + slot, setup.hasPlayer(slot));
        }
        changed.bytes[VIEW] = (byte) changed.viewSlot();
        return changed;
    }

    DemoHeader withLongtics(boolean longtics) {
        byte[] changed = bytes.clone();
        changed[VERSION] = (byte) (longtics ? VERSION_LONGTICS : VERSION_1_9);
        return new DemoHeader(changed);
    }

    DemoHeader withView(int slot) {
        byte[] changed = bytes.clone();
        changed[VIEW] = (byte) slot;
        return new DemoHeader(changed);
    }

    GameSetup setup(int complevel) {
        Set<Option> options = EnumSet.noneOf(Option.class);
        SWITCHES.forEach((option, place) -> {
            if (bytes[place] != 0) {
                options.add(option);
            }
        });
        return new GameSetup(get(SKILL) + 1, get(EPISODE), get(MAP), deathmatch(), players(), complevel, options);
    }

    int version() {
        return get(VERSION);
    }

    boolean longtics() {
        return version() == VERSION_LONGTICS;
    }

    /** One bit for each slot in the game. */
    int players() {
        int players = 0;
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            players |= bytes[PLAYERS + slot] == 0 ? 0 : 1 << slot;
        }
        return players;
    }

    int viewSlot() {
        int slot = get(VIEW);
        return slot < TicInput.SLOTS && bytes[PLAYERS + slot] != 0 ? slot : Integer.numberOfTrailingZeros(players());
    }

    byte[] toBytes() {
        return bytes.clone();
    }

    private int deathmatch() {
        return get(MODE) > 2 ? 1 : get(MODE);
    }

    private int get(int place) {
        return Byte.toUnsignedInt(bytes[place]);
    }

    private void setSwitch(int place, boolean on) {
        if ((bytes[place] != 0) != on) {
            bytes[place] = (byte) (on ? 1 : 0);
        }
    }

    private static String otherFormat(byte[] demo) {
        String start = new String(demo, 0, Math.min(demo.length, BYTES), StandardCharsets.ISO_8859_1);
        if (start.startsWith("IWAD") || start.startsWith("PWAD")) {
            return "is a WAD, not a demo";
        }
        String format = formatName(start);
        return format.isEmpty()
                ? "is not a demo: no format begins with the byte " + (int) start.charAt(0)
                : "is " + format + "; only demos of Doom 1.7 to 1.9 (complevels 2 to 4) are supported";
    }

    private static String formatName(String start) {
        return switch (start.charAt(0)) {
            case 0, 1, 2, 3, 4 -> "a demo of Doom 1.2 or older, Heretic or Hexen";
            case 104, 105, 106 -> "a demo of Doom 1.4 to 1.666 (complevel 1)";
            case 110 -> "a TASDoom demo (complevel 6)";
            case 200, 201, 202 -> "a Boom demo";
            case 203 -> start.startsWith("M", 2) ? "an MBF demo" : "a LxDoom demo";
            case 210, 211, 212, 213, 214 -> "a PrBoom demo";
            case 221 -> "an MBF21 demo";
            case 255 -> {
                if (start.contains("DSDA")) {
                    yield "in the DSDA demo format";
                }
                yield start.contains("PR+UM") ? "a UMAPINFO demo" : "a demo of Eternity or of the 2024 re-release";
            }
            default -> start.startsWith("FORM") ? "a ZDoom demo" : "";
        };
    }
}
