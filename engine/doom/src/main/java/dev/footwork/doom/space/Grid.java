package dev.footwork.doom.space;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.state.Cells;
import dev.footwork.doom.state.Journal;

/** Where the blockmap's cells lie. This is state, because a ray that meets too much overwrites it ("all ghosts"). */
public final class Grid extends Cells {
    /** Shifting a distance right by this gives it in cells. */
    public static final int TO_CELLS = 23;
    /** The cell of a place that is off the grid. */
    public static final int OUTSIDE = -1;

    /** How far outside a box the centres of things are looked for. Larger things can be missed. */
    public static final int THING_MARGIN = 32 * Fixed.UNIT;

    static final int ORIGIN_X = 0;
    static final int ORIGIN_Y = 1;
    static final int COLUMNS = 2;
    static final int ROWS = 3;

    private final MapData.Blockmap blockmap;
    private final int cellCount;

    Grid(Journal journal, MapData.Blockmap blockmap) {
        super(journal, 4);
        this.blockmap = blockmap;
        cellCount = blockmap.cells().size();
        set(ORIGIN_X, blockmap.originX());
        set(ORIGIN_Y, blockmap.originY());
        set(COLUMNS, blockmap.columns());
        set(ROWS, blockmap.rows());
    }

    /** Whether it is still as the map gave it. */
    public boolean isIntact() {
        return originX() == blockmap.originX()
                && originY() == blockmap.originY()
                && get(COLUMNS) == blockmap.columns()
                && get(ROWS) == blockmap.rows();
    }

    public int originX() {
        return get(ORIGIN_X);
    }

    public int originY() {
        return get(ORIGIN_Y);
    }

    public int column(int x) {
        return (x - originX()) >> TO_CELLS;
    }

    public int row(int y) {
        return (y - originY()) >> TO_CELLS;
    }

    public int cellCount() {
        return cellCount;
    }

    /** The number of a cell, or {@link #OUTSIDE}. */
    public int cell(int column, int row) {
        int columns = get(COLUMNS);
        int cell = row * columns + column;
        return (column | row) < 0 || column >= columns || row >= get(ROWS) || cell >= cellCount ? OUTSIDE : cell;
    }
}
