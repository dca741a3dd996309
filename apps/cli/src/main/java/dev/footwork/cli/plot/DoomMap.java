package dev.footwork.cli.plot;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Terrain;
import dev.footwork.plot.MapPlot;
import dev.footwork.plot.Palette;
import dev.footwork.plot.Style;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws a level as it stands: floors lighter as they rise, lines by what they do, and things as their true boxes. */
public final class DoomMap {
    /** What a line or a thing is drawn as, in drawing order. */
    public enum Mark {
        STEP("", Style.stroke(Palette.MUTED, 0.8).opacity(0.4)),
        LEDGE("ledge", Style.stroke(Palette.MUTED, 1.2)),
        WALL("wall", Style.stroke(Palette.WALL, 1.6)),
        SPECIAL("door, switch or trigger", Style.stroke(Palette.CYAN, 1.8)),
        ITEM("item", Style.tinted(Palette.GREEN).opacity(0.6)),
        OBSTACLE("solid thing", Style.tinted(Palette.WALL).opacity(0.8)),
        MONSTER("monster", Style.tinted(Palette.RED)),
        MISSILE("missile", Style.tinted(Palette.ORANGE)),
        PLAYER("other player", Style.tinted(Palette.BLUE));

        private final String name;

        @SuppressWarnings("ImmutableEnumChecker") // Style is immutable, and its module has no annotation to say so.
        private final Style style;

        Mark(String name, Style style) {
            this.name = name;
            this.style = style;
        }
    }

    private enum Manner {
        WITH_LEGEND,
        PLAIN,
        FAINT
    }

    private static final int LOWEST_FLOOR = 0x1b2330;
    private static final int HIGHEST_FLOOR = 0x344158;
    private static final int GRID_UNITS = 8;

    private final World world;
    private final Terrain terrain;
    private final MapPlot plot = new MapPlot().unit("units").grid(GRID_UNITS);
    private final Manner manner;

    private DoomMap(World world, Manner manner) {
        this.world = world;
        this.terrain = world.terrain;
        this.manner = manner;
    }

    /** The level with a legend, and without the thing {@code leftOut}, which the caller draws. */
    public static MapPlot withLegend(World world, @Nullable Thing leftOut) {
        return new DoomMap(world, Manner.WITH_LEGEND).draw(leftOut);
    }

    /** The same with no legend. */
    public static MapPlot plain(World world, @Nullable Thing leftOut) {
        return new DoomMap(world, Manner.PLAIN).draw(leftOut);
    }

    /** The level as a quiet ground for marks of the caller's. */
    public static MapPlot faint(World world) {
        return new DoomMap(world, Manner.FAINT).draw(null);
    }

    /** A raw 16.16 value in map units. */
    public static double units(long raw) {
        return (double) raw / Fixed.UNIT;
    }

    /** Draws the square that something of this radius takes up. All are raw. */
    public static void box(MapPlot plot, Style style, int x, int y, int radius) {
        double half = units(radius);
        plot.box(style, units(x) - half, units(y) - half, units(x) + half, units(y) + half);
    }

    private MapPlot draw(@Nullable Thing leftOut) {
        drawFloors();
        for (Mark mark : Mark.values()) {
            for (Line line : terrain.level.lines) {
                if (markOf(world, line) == mark) {
                    double[] ends = {units(line.x), units(line.y), units(line.x + line.dx), units(line.y + line.dy)};
                    plot.line(named(mark), ends);
                }
            }
            for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
                if (thing != leftOut && markOf(thing) == mark) {
                    box(plot, named(mark), thing.x(), thing.y(), thing.radius());
                }
            }
        }
        return plot;
    }

    /** Shades go by rank, so that one deep pit does not flatten the rest. */
    private void drawFloors() {
        int count = terrain.floors.size();
        var heights = IntStream.range(0, count)
                .map(terrain.floors::get)
                .distinct()
                .sorted()
                .boxed()
                .toList();
        for (int sector = 0; sector < count; sector++) {
            double share = (heights.indexOf(terrain.floors.get(sector)) + 0.5) / heights.size();
            boolean shut = terrain.ceilings.get(sector) <= terrain.floors.get(sector);
            int colour = shut ? Palette.BACKGROUND : Palette.mix(LOWEST_FLOOR, HIGHEST_FLOOR, share);
            // The outline hides the seam between neighbours.
            plot.polygon(
                    Style.fill(colour).outlined(colour, 0.6), Outlines.of(sector, terrain.level.sectorLines[sector]));
        }
    }

    private Style named(Mark mark) {
        if (manner == Manner.WITH_LEGEND) {
            plot.legend(mark.style, mark.name);
        }
        return manner == Manner.FAINT ? mark.style.opacity(0.45) : mark.style;
    }

    /** Null for a line that means nothing to a player on the move. */
    public static @Nullable Mark markOf(World world, Line line) {
        Terrain terrain = world.terrain;
        if (terrain.lineSpecials.isSet(line.index)) {
            return Mark.SPECIAL;
        }
        if (!line.hasBack()) {
            return Mark.WALL;
        }
        if (!hasRoom(world, line.front) && !hasRoom(world, line.back)) {
            return terrain.floorsDiffer(line) ? Mark.STEP : null;
        }
        if (line.has(MapData.Line.BLOCKING)
                || terrain.openingTop(line) - terrain.openingBottom(line) < playerHeight(world)) {
            return Mark.WALL;
        }
        long rise = Math.abs((long) terrain.floors.get(line.front) - terrain.floors.get(line.back));
        return rise > Footprint.MAX_STEP ? Mark.LEDGE : rise > 0 ? Mark.STEP : null;
    }

    private static boolean hasRoom(World world, int sector) {
        return world.terrain.ceilings.get(sector) - world.terrain.floors.get(sector) >= playerHeight(world);
    }

    private static int playerHeight(World world) {
        return world.game.rules.things().get(Types.PLAYER).height();
    }

    /** Null for a thing that nothing can touch. */
    public static @Nullable Mark markOf(Thing thing) {
        if (thing.has(Flags.MISSILE)) {
            return Mark.MISSILE;
        }
        if (!thing.has(Flags.SOLID)) {
            return thing.has(Flags.SPECIAL) ? Mark.ITEM : null;
        }
        return thing.player() != null
                ? Mark.PLAYER
                : thing.has(Flags.COUNTKILL | Flags.FLOAT) ? Mark.MONSTER : Mark.OBSTACLE;
    }
}
