package dev.footwork.doom.space;

import dev.footwork.core.Snapshot;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.state.Cells;
import dev.footwork.doom.state.Journal;

/** A level as it stands now, without its things: the heights of its sectors and the specials left on its lines. */
public final class Terrain {
    private static final Line[] NO_LINES = {};

    public final Level level;
    public final Grid grid;
    public final Cells floors;
    public final Cells ceilings;
    public final Cells lineSpecials;

    public Terrain(Level level, Journal journal) {
        this.level = level;
        MapData map = level.map;
        grid = new Grid(journal, map.blockmap());
        floors = new Cells(journal, map.sectors().size());
        ceilings = new Cells(journal, map.sectors().size());
        for (int sector = 0; sector < floors.size(); sector++) {
            floors.set(sector, map.sectors().get(sector).floor());
            ceilings.set(sector, map.sectors().get(sector).ceiling());
        }
        lineSpecials = new Cells(journal, level.lines.length);
        for (int line = 0; line < lineSpecials.size(); line++) {
            lineSpecials.set(line, map.lines().get(line).special());
        }
    }

    private Terrain(Terrain whole, Level part) {
        level = part;
        grid = whole.grid;
        floors = whole.floors;
        ceilings = whole.ceilings;
        lineSpecials = whole.lineSpecials;
    }

    /** A view of this terrain that is quicker to test, and right only inside the vicinity. */
    public Terrain within(Vicinity vicinity) {
        return new Terrain(this, vicinity.level);
    }

    /** The lines that the blockmap lists in a cell. Line 0 is in most, since the game misreads each list's header. */
    public Line[] linesIn(int column, int row) {
        int cell = grid.cell(column, row);
        return cell == Grid.OUTSIDE ? NO_LINES : level.cellLines[cell];
    }

    /** The sector at a point. Every point has one, even in the void. Vanilla: R_PointInSubsector. */
    public int sectorAt(int x, int y) {
        return sectorAt(level.root(), x, y);
    }

    /** The same, for a point that is known to lie under {@code branch} of the BSP tree. */
    int sectorAt(int branch, int x, int y) {
        int child = branch;
        while (child >= 0) {
            child = Level.childAt(level.nodes[child], x, y);
        }
        return level.subsectorSectors[~child];
    }

    /** The lower of the ceilings at a line that has a back. */
    public int openingTop(Line line) {
        return Math.min(ceilings.get(line.front), ceilings.get(line.back));
    }

    /** The higher of the floors at a line that has a back. */
    public int openingBottom(Line line) {
        return Math.max(floors.get(line.front), floors.get(line.back));
    }

    /** Whether there is any gap between floor and ceiling at a line. */
    public boolean isOpen(Line line) {
        return line.hasBack() && openingTop(line) - openingBottom(line) > 0;
    }

    /** Whether a slide takes a line for a wall. It sees neither things nor the blocking flag, so they always end in the fallback. */
    public boolean stopsSlide(Line line, Body body) {
        if (!line.isTwoSided()) {
            return !line.isBehind(body.x(), body.y());
        }
        int top = openingTop(line);
        int bottom = openingBottom(line);
        return top - bottom < body.height() || top - body.z() < body.height() || bottom - body.z() > Footprint.MAX_STEP;
    }

    public boolean floorsDiffer(Line line) {
        return floors.get(line.front) != floors.get(line.back);
    }

    public boolean ceilingsDiffer(Line line) {
        return ceilings.get(line.front) != ceilings.get(line.back);
    }

    public void write(Snapshot out) {
        grid.write(out);
        floors.write(out);
        ceilings.write(out);
        lineSpecials.write(out);
    }

    public void read(Snapshot in) {
        grid.read(in);
        floors.read(in);
        ceilings.read(in);
        lineSpecials.read(in);
    }
}
