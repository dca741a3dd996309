package dev.footwork.doom.space;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A level cut down to one area: its blockmap keeps the lines that a box or a ray inside the area can meet, in their
 * order. Inside the area the rules of movement give the same answers on it as on the whole level. Immutable.
 */
public final class Vicinity {
    /** A long ray counts lines beyond its end towards its overflow, so only this many are left out. */
    static final int MOST_LEFT_OUT = 100;

    final Level level;

    private final Area area;
    private final int firstColumn;
    private final int lastColumn;
    private final int firstRow;
    private final int lastRow;
    private final Line[] lines;
    private final BitSet sectors = new BitSet();

    /** The vicinity of an area that {@link Area#isWithinMap}. */
    public Vicinity(Terrain terrain, Area wanted) {
        Level whole = terrain.level;
        area = new Area().set(wanted);
        // A ray that starts on a cell's edge is moved one unit on.
        firstColumn = terrain.grid.column((int) area.left);
        lastColumn = terrain.grid.column((int) area.right + Fixed.UNIT);
        firstRow = terrain.grid.row((int) area.bottom);
        lastRow = terrain.grid.row((int) area.top + Fixed.UNIT);
        var kept = new BitSet();
        Line[][] cells = thinCells(terrain, kept);
        lines = new Line[kept.cardinality()];
        for (int i = 0, index = kept.nextSetBit(0); index >= 0; index = kept.nextSetBit(index + 1)) {
            Line line = whole.lines[index];
            lines[i++] = line;
            sectors.set(line.front);
            sectors.set(line.hasBack() ? line.back : line.front);
        }
        level = new Level(whole, cells);
        var under = new SectorWalk(level).start(area);
        for (int sector = under.next(); sector >= 0; sector = under.next()) {
            sectors.set(sector);
        }
    }

    /** Cuts {@code other} down to this vicinity's area. */
    public void clip(Area other) {
        other.clip(area);
    }

    public boolean contains(Area other) {
        return area.contains(other);
    }

    /** Whether a cell is one of those that were looked at. */
    public boolean hasCell(int column, int row) {
        return column >= firstColumn && column <= lastColumn && row >= firstRow && row <= lastRow;
    }

    /** Whether a sector's heights can bear on a move inside the area. */
    public boolean borders(int sector) {
        return sectors.get(sector);
    }

    public int lineCount() {
        return lines.length;
    }

    public Line line(int index) {
        return lines[index];
    }

    private Line[][] thinCells(Terrain terrain, BitSet kept) {
        Line[][] cells = terrain.level.cellLines.clone();
        var leftOut = new BitSet();
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int cell = terrain.grid.cell(column, row);
                if (cell != Grid.OUTSIDE) {
                    cells[cell] = thin(cells[cell], kept, leftOut);
                }
            }
        }
        return cells;
    }

    private Line[] thin(Line[] listed, BitSet kept, BitSet leftOut) {
        Line[] staying = new Line[listed.length];
        int count = 0;
        for (Line line : listed) {
            if (!area.holdsRayThatMeets(line, true)
                    && (leftOut.get(line.index) || leftOut.cardinality() < MOST_LEFT_OUT)) {
                leftOut.set(line.index);
            } else {
                kept.set(line.index);
                staying[count++] = line;
            }
        }
        return Arrays.copyOf(staying, count);
    }
}
