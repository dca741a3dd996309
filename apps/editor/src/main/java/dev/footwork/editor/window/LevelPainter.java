package dev.footwork.editor.window;

import dev.footwork.cli.plot.DoomMap;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.space.Terrain;
import dev.footwork.editor.model.Pointed;
import dev.footwork.editor.model.Subject;
import dev.footwork.plot.Palette;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws the level as it stands: floors, the blockmap's grid, lines, and things as their true boxes. */
final class LevelPainter {
    private static final int LOWEST_FLOOR = 0x1b2330;
    private static final int HIGHEST_FLOOR = 0x303c52;
    private static final int CELL = 128;
    private static final int LEAST_CELL_PIXELS = 10;

    private final List<Path2D> floors;
    private final List<Rectangle2D> floorBounds;
    private final List<Line2D> lines;
    private final MapData map;

    LevelPainter(World world) {
        map = world.map();
        floors = IntStream.range(0, map.sectors().size())
                .mapToObj(sector -> Pointed.floorOf(world.terrain, sector))
                .toList();
        floorBounds = floors.stream().map(Path2D::getBounds2D).toList();
        lines = map.lines().stream().map(Pointed::segmentOf).toList();
    }

    boolean isFor(World world) {
        return map.name().equals(world.map().name());
    }

    Rectangle2D bounds() {
        return lines.stream()
                .map(Line2D::getBounds2D)
                .reduce(Rectangle2D::createUnion)
                .orElseGet(Rectangle2D.Double::new);
    }

    void paint(Pen pen, World world, Thing leftOut, boolean showsBlockmap) {
        paintFloors(pen, world.terrain);
        if (showsBlockmap && CELL * pen.scale() >= LEAST_CELL_PIXELS) {
            paintBlockmap(pen);
        }
        paintLines(pen, world);
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            DoomMap.Mark mark = DoomMap.markOf(thing);
            if (mark != null && thing != leftOut && pen.shown().intersects(Pointed.boxOf(thing))) {
                pen.tint(Pointed.boxOf(thing), colourOf(mark));
            }
        }
    }

    /** Null if it is in another map, or gone. */
    @Nullable
    Shape outlineOf(Subject subject, World world) {
        if (!subject.isIn(map)) {
            return null;
        }
        return switch (subject.kind()) {
            case LINE -> lines.get(subject.index());
            case SECTOR -> floors.get(subject.index());
            case THING -> {
                Thing thing = world.things.fromSpot(subject.index());
                yield thing == null || !thing.isPresent() ? null : Pointed.boxOf(thing);
            }
        };
    }

    private void paintFloors(Pen pen, Terrain terrain) {
        int[] heights = IntStream.range(0, floors.size())
                .map(terrain.floors::get)
                .distinct()
                .sorted()
                .toArray();
        for (int sector = 0; sector < floors.size(); sector++) {
            int floor = terrain.floors.get(sector);
            if (terrain.ceilings.get(sector) > floor && pen.shown().intersects(floorBounds.get(sector))) {
                double rank = (Arrays.binarySearch(heights, floor) + 0.5) / heights.length;
                pen.fillHard(floors.get(sector), new Color(Palette.mix(LOWEST_FLOOR, HIGHEST_FLOOR, rank)));
            }
        }
    }

    private void paintBlockmap(Pen pen) {
        MapData.Blockmap blockmap = map.blockmap();
        double west = DoomMap.units(blockmap.originX());
        double south = DoomMap.units(blockmap.originY());
        double east = west + (double) blockmap.columns() * CELL;
        double north = south + (double) blockmap.rows() * CELL;
        var grid = new Path2D.Double();
        for (int column = 0; column <= blockmap.columns(); column++) {
            grid.append(new Line2D.Double(west + column * CELL, south, west + column * CELL, north), false);
        }
        for (int row = 0; row <= blockmap.rows(); row++) {
            grid.append(new Line2D.Double(west, south + row * CELL, east, south + row * CELL), false);
        }
        pen.stroke(grid, Theme.faded(Theme.MUTED, 0.16), 1);
    }

    private void paintLines(Pen pen, World world) {
        Rectangle2D shown = pen.shown();
        Map<DoomMap.Mark, Path2D> byMark = new EnumMap<>(DoomMap.Mark.class);
        for (int index = 0; index < lines.size(); index++) {
            if (shown.intersectsLine(lines.get(index))) {
                DoomMap.Mark mark = DoomMap.markOf(world, world.terrain.level.lines[index]);
                byMark.computeIfAbsent(mark == null ? DoomMap.Mark.STEP : mark, unused -> new Path2D.Double())
                        .append(lines.get(index), false);
            }
        }
        byMark.forEach((mark, path) -> pen.stroke(path, colourOf(mark), mark == DoomMap.Mark.STEP ? 0.8 : 1.5));
    }

    private static Color colourOf(DoomMap.Mark mark) {
        return switch (mark) {
            case STEP -> Theme.faded(Theme.MUTED, 0.4);
            case LEDGE, OBSTACLE -> Theme.MUTED;
            case WALL -> new Color(Palette.WALL);
            case SPECIAL -> new Color(Palette.CYAN);
            case ITEM -> Theme.faded(Theme.FOUND, 0.6);
            case MONSTER -> Theme.BAD;
            case MISSILE -> Theme.TRICK;
            case PLAYER -> Theme.PATH;
        };
    }
}
