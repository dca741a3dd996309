package dev.footwork.editor.model;

import dev.footwork.doom.map.MapData;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A part of a map that can be pointed at and tracked.
 *
 * @param map the map's name, since every map has a line 0
 * @param index in the map's LINEDEFS, SECTORS or THINGS
 */
public record Subject(String map, Kind kind, int index) {
    private static final Pattern FORM = Pattern.compile("(l|line|s|sector|t|thing)\\s*:?\\s*(\\d{1,9})");

    /** The kinds of parts. */
    public enum Kind {
        LINE,
        SECTOR,
        THING;

        int countIn(MapData data) {
            return switch (this) {
                case LINE -> data.lines().size();
                case SECTOR -> data.sectors().size();
                case THING -> data.things().size();
            };
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Reads {@code line 12}, {@code sector 3} or {@code thing 7}; the first letter is enough. */
    public static Subject parse(String text, MapData map) {
        Matcher form = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!form.matches()) {
            throw new Refusal("Write it as line 12, sector 3 or thing 7");
        }
        Kind kind = switch (form.group(1).charAt(0)) {
            case 'l' -> Kind.LINE;
            case 's' -> Kind.SECTOR;
            default -> Kind.THING;
        };
        var subject = new Subject(map.name(), kind, Integer.parseInt(form.group(2)));
        if (!subject.isIn(map)) {
            throw new Refusal(map.name() + " has no " + subject.title());
        }
        return subject;
    }

    public boolean isIn(MapData data) {
        return data.name().equals(map) && index >= 0 && index < kind.countIn(data);
    }

    public String title() {
        return kind.word() + " " + index;
    }
}
