package dev.footwork.doom.play;

import dev.footwork.core.Snapshot;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.state.Cells;
import dev.footwork.doom.state.Journal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What sectors hold besides their heights, and the questions that specials ask about their neighbours. */
public final class Sectors {
    private final Line[][] lines;
    private final int[] tags;
    private final boolean[] sky;

    final Cells lights;
    final Cells specials;
    /** Floor flats, each as the number of the first sector that began with it. */
    final Cells flats;
    /** The number of the machine that makes a sector busy, or 0. */
    final Cells movers;
    /** The number of the body whose noise last reached a sector, or 0. */
    final Cells heard;

    private final Cells[] all;

    Sectors(Journal journal, List<MapData.Sector> sectors, Line[][] lines) {
        this.lines = lines;
        int count = sectors.size();
        tags = new int[count];
        sky = new boolean[count];
        lights = new Cells(journal, count);
        specials = new Cells(journal, count);
        flats = new Cells(journal, count);
        movers = new Cells(journal, count);
        heard = new Cells(journal, count);
        all = new Cells[] {lights, specials, flats, movers, heard};
        Map<String, Integer> firstUse = new HashMap<>();
        for (int i = 0; i < count; i++) {
            MapData.Sector sector = sectors.get(i);
            tags[i] = sector.tag();
            sky[i] = sector.ceilingFlat().equals("F_SKY1");
            lights.set(i, sector.light());
            specials.set(i, sector.special());
            firstUse.putIfAbsent(sector.floorFlat(), i);
            flats.set(i, firstUse.getOrDefault(sector.floorFlat(), i));
        }
    }

    public int count() {
        return tags.length;
    }

    public int light(int sector) {
        return lights.get(sector);
    }

    public int special(int sector) {
        return specials.get(sector);
    }

    /** Whether a door, floor, lift or ceiling has hold of it, moving or not. */
    public boolean isBusy(int sector) {
        return movers.isSet(sector);
    }

    /** Whether its floor can hurt a player. */
    public boolean hurts(int sector) {
        return Hazards.hurts(special(sector));
    }

    /** The next sector with a tag after {@code sector}, or -1. Start from -1. Tag 0 matches like any other. */
    public int nextTagged(int tag, int sector) {
        for (int next = sector + 1; next < tags.length; next++) {
            if (tags[next] == tag) {
                return next;
            }
        }
        return -1;
    }

    boolean hasSky(int sector) {
        return sky[sector];
    }

    Line[] linesOf(int sector) {
        return lines[sector];
    }

    /** The least of {@code start} and the neighbours' values. */
    int lowestAround(int sector, Cells values, int start) {
        int lowest = start;
        for (Line line : lines[sector]) {
            if (line.isTwoSided()) {
                lowest = Math.min(lowest, values.get(line.across(sector)));
            }
        }
        return lowest;
    }

    /** The greatest of {@code start} and the neighbours' values. */
    int highestAround(int sector, Cells values, int start) {
        int highest = start;
        for (Line line : lines[sector]) {
            if (line.isTwoSided()) {
                highest = Math.max(highest, values.get(line.across(sector)));
            }
        }
        return highest;
    }

    /** The least of its own value and its neighbours'. */
    int lowestNear(int sector, Cells values) {
        return lowestAround(sector, values, values.get(sector));
    }

    void write(Snapshot out) {
        for (Cells cells : all) {
            cells.write(out);
        }
    }

    void read(Snapshot in) {
        for (Cells cells : all) {
            cells.read(in);
        }
    }
}
