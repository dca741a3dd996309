package dev.footwork.tas.scan;

import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Lists the places in a map where tricks work. A find does not show that its place can be reached from the start. */
public final class Scan {
    /** What SR50 reaches on open floor, rounded down to half a unit. */
    static final int TOP_SPEED = 47 * Fixed.UNIT / 2;

    private Scan() {}

    /** The finds of these kinds, sorted by kind. */
    public static List<Find> of(StillMap map, Set<Find.Kind> kinds) {
        var finds = new ArrayList<Find>();
        if (kinds.contains(Find.Kind.GAP)) {
            finds.addAll(Gaps.in(map));
        }
        if (kinds.contains(Find.Kind.BUMP)) {
            finds.addAll(Bumps.in(map));
        }
        if (kinds.contains(Find.Kind.SKIP)) {
            finds.addAll(Skips.in(map));
        }
        if (kinds.contains(Find.Kind.SWITCH)) {
            finds.addAll(SideSwitches.in(map));
        }
        if (kinds.stream().anyMatch(Find.Kind::isWall)) {
            finds.addAll(Walls.in(map));
        }
        return finds.stream()
                .filter(find -> kinds.contains(find.kind()))
                .sorted(Comparator.comparing(Find::kind).thenComparingInt(Find::subject))
                .toList();
    }

    /** Such as {@code special 97 (teleport), tag 8}. */
    static String describe(StillMap map, Line line) {
        int number = map.terrain.lineSpecials.get(line.index);
        String effect = Objects.requireNonNull(LineSpecial.of(number)).effect().name();
        return "special " + number + " (" + effect.toLowerCase(Locale.ROOT).replace('_', ' ') + "), tag " + line.tag;
    }
}
