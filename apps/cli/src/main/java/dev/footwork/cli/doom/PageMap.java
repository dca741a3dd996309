package dev.footwork.cli.doom;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A level as it starts, in whole map units, by the kinds that page.js has colours for.
 *
 * @param lines each is x1, y1, x2, y2
 * @param things each is x, y, radius
 */
record PageMap(Map<String, List<int[]>> lines, Map<String, List<int[]>> things) {
    static PageMap of(World world) {
        var map = new PageMap(new TreeMap<>(), new TreeMap<>());
        for (Line line : world.terrain.level.lines) {
            add(map.lines, kindOf(line, world), line.x, line.y, line.x + line.dx, line.y + line.dy);
        }
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            if (thing.type() != Types.PLAYER && thing.has(Flags.SOLID | Flags.SPECIAL)) {
                add(map.things, kindOf(thing), thing.x(), thing.y(), thing.radius());
            }
        }
        return map;
    }

    private static String kindOf(Line line, World world) {
        if (world.terrain.lineSpecials.isSet(line.index)) {
            return "special";
        }
        return !line.hasBack() || line.has(MapData.Line.BLOCKING) || !world.terrain.isOpen(line) ? "wall" : "step";
    }

    private static String kindOf(Thing thing) {
        return thing.has(Flags.COUNTKILL | Flags.FLOAT) ? "monster" : thing.has(Flags.SOLID) ? "solid" : "item";
    }

    private static void add(Map<String, List<int[]>> shapes, String kind, int... raw) {
        for (int index = 0; index < raw.length; index++) {
            raw[index] >>= Fixed.BITS;
        }
        shapes.computeIfAbsent(kind, unused -> new ArrayList<>()).add(raw);
    }
}
