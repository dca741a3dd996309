package dev.footwork.classic;

import static dev.footwork.classic.Subsectors.units;

import dev.footwork.brushes.Material;
import dev.footwork.classic.Subsectors.Spot;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.map.MapData.Line;
import dev.footwork.doom.map.MapData.Thing;
import dev.footwork.levels.Level3;
import dev.footwork.levels.LevelBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Builds the floors, ceilings and walls of a Doom map as triangles. Doom's x, y and height become x, -z and y. */
final class DoomLevel {
    private static final String SKY = "F_SKY1";

    /** The four players' starts, then the deathmatch starts. */
    private static final List<Integer> START_TYPES = List.of(1, 2, 3, 4, 11);

    private final MapData map;
    private final LevelBuilder level;
    private final Subsectors subsectors;
    private final double[] floors;
    private final double[] ceilings;

    private DoomLevel(MapData map, List<String> collide) {
        this.map = map;
        level = new LevelBuilder(map.source() + ", " + map.name(), collide);
        subsectors = new Subsectors(map);
        floors = map.sectors().stream()
                .mapToDouble(sector -> units(sector.floor()))
                .toArray();
        ceilings = map.sectors().stream()
                .mapToDouble(sector -> units(sector.ceiling()))
                .toArray();
    }

    static Level3 of(MapData map, List<String> collide, List<Path> files) {
        var reader = new DoomLevel(map, collide);
        files.forEach(reader.level::addFile);
        return reader.build();
    }

    private Level3 build() {
        boolean sectors = level.collides("sectors", true);
        boolean railings = level.collides("railings", true);
        if (!level.collides("doors", false)) {
            Doors.open(map, ceilings);
        }
        if (sectors) {
            subsectors.forEach(this::addFlats);
            map.lines().forEach(this::addWalls);
        }
        if (railings) {
            map.lines().forEach(this::addRailing);
        }
        START_TYPES.forEach(this::addStarts);
        return level.build("Doom map", Level3.MAP_UNIT);
    }

    private void addFlats(Integer sector, List<Spot> outline) {
        if (ceilings[sector] <= floors[sector]) {
            return;
        }
        for (int i = 2; i < outline.size(); i++) {
            Spot a = outline.get(0);
            Spot b = outline.get(i - 1);
            Spot c = outline.get(i);
            addFlat(Material.SOLID, a, b, c, floors[sector]);
            addFlat(isSky(sector) ? Material.CLIP : Material.SOLID, a, c, b, ceilings[sector]);
        }
    }

    private void addFlat(Material material, Spot a, Spot b, Spot c, double y) {
        level.shape(material).addTriangle(a.x(), y, 0 - a.y(), b.x(), y, 0 - b.y(), c.x(), y, 0 - c.y());
    }

    private void addWalls(Line line) {
        Spot from = Spot.of(line.x1(), line.y1());
        Spot to = Spot.of(line.x2(), line.y2());
        if (line.back() == MapData.NO_SECTOR) {
            addWall(Material.SOLID, from, to, floors[line.front()], ceilings[line.front()]);
        } else {
            addSteps(from, to, line.front(), line.back());
            addSteps(to, from, line.back(), line.front());
        }
    }

    /** What is seen from the sector on the right of the line. */
    private void addSteps(Spot from, Spot to, int near, int far) {
        addWall(Material.SOLID, from, to, floors[near], Math.min(floors[far], ceilings[near]));
        Material upper = isSky(near) && isSky(far) ? Material.CLIP : Material.SOLID;
        addWall(upper, from, to, Math.max(ceilings[far], floors[near]), ceilings[near]);
    }

    /** An impassable line between two sectors. */
    private void addRailing(Line line) {
        if (line.back() != MapData.NO_SECTOR && (line.flags() & Line.BLOCKING) != 0) {
            addWall(
                    Material.CLIP,
                    Spot.of(line.x1(), line.y1()),
                    Spot.of(line.x2(), line.y2()),
                    Math.max(floors[line.front()], floors[line.back()]),
                    Math.min(ceilings[line.front()], ceilings[line.back()]));
        }
    }

    /** It faces to the right. */
    private void addWall(Material material, Spot from, Spot to, double low, double high) {
        if (high > low) {
            double fromZ = 0 - from.y();
            double toZ = 0 - to.y();
            level.shape(material)
                    .addTriangle(from.x(), low, fromZ, to.x(), low, toZ, to.x(), high, toZ)
                    .addTriangle(from.x(), low, fromZ, to.x(), high, toZ, from.x(), high, fromZ);
        }
    }

    /** Of several starts for one player, the last is the player's; the others make dolls. */
    private void addStarts(int type) {
        var things = new ArrayList<Thing>(
                map.things().stream().filter(thing -> thing.number() == type).toList());
        Collections.reverse(things);
        for (Thing thing : things.subList(0, type > 4 ? things.size() : Math.min(1, things.size()))) {
            Spot spot = Spot.of(thing.x(), thing.y());
            level.addStart(
                    new Level3.Start(spot.x(), floors[subsectors.sectorAt(spot)], 0 - spot.y(), thing.degrees() - 90));
        }
    }

    private boolean isSky(int sector) {
        return map.sectors().get(sector).ceilingFlat().equals(SKY);
    }
}
