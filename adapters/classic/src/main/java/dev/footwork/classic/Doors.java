package dev.footwork.classic;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.map.MapData.Line;
import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.rules.LineSpecial;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Opens a map's doors, since the tunable controller has no use key. */
final class Doors {
    private static final Set<Effect> OPENERS =
            Set.of(Effect.DOOR_CYCLE, Effect.DOOR_OPEN, Effect.FAST_DOOR_CYCLE, Effect.FAST_DOOR_OPEN);

    /** An open door stops this far below the lowest ceiling beside it. */
    private static final double LIP = 4;

    private Doors() {}

    /** Raises the ceiling of each sector that some line can open. */
    static void open(MapData map, double[] ceilings) {
        boolean[] isDoor = findDoors(map);
        double[] lowest = new double[ceilings.length];
        Arrays.fill(lowest, Double.POSITIVE_INFINITY);
        for (Line line : map.lines()) {
            if (line.back() != MapData.NO_SECTOR && line.back() != line.front()) {
                // A door beside a door would otherwise hold it shut.
                lower(lowest, line.front(), isDoor[line.back()] ? Double.POSITIVE_INFINITY : ceilings[line.back()]);
                lower(lowest, line.back(), isDoor[line.front()] ? Double.POSITIVE_INFINITY : ceilings[line.front()]);
            }
        }
        for (int sector = 0; sector < ceilings.length; sector++) {
            if (isDoor[sector] && Double.isFinite(lowest[sector])) {
                ceilings[sector] = Math.max(ceilings[sector], lowest[sector] - LIP);
            }
        }
    }

    private static void lower(double[] lowest, int sector, double height) {
        lowest[sector] = Math.min(lowest[sector], height);
    }

    private static boolean[] findDoors(MapData map) {
        boolean[] isDoor = new boolean[map.sectors().size()];
        var tags = new HashSet<Integer>();
        for (Line line : map.lines()) {
            LineSpecial special = LineSpecial.of(line.special());
            if (special == null || !OPENERS.contains(special.effect())) {
                continue;
            }
            if (special.trigger() != LineSpecial.Trigger.DOOR) {
                tags.add(line.tag());
            } else if (line.back() != MapData.NO_SECTOR) {
                isDoor[line.back()] = true;
            }
        }
        for (int sector = 0; sector < isDoor.length; sector++) {
            int tag = map.sectors().get(sector).tag();
            isDoor[sector] |= tag != 0 && tags.contains(tag);
        }
        return isDoor;
    }
}
