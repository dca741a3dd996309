package dev.footwork.doom.space;

import static dev.footwork.doom.space.Fixed.UNIT;
import static dev.footwork.doom.space.Fixed.mul;

import java.util.Arrays;

/**
 * A ray through the blockmap: gathers what it meets, then hands that out nearest first. Shots, aiming, use and sliding
 * all go through it, and so through its faults. Vanilla: P_PathTraverse.
 */
public class Ray {
    /** From this many meetings on, vanilla writes past the end of its list. */
    private static final int FIRST_OVERFLOWING = 130;
    /** From this many meetings in a {@link Vicinity}, the ray could have overflowed in the whole level. */
    public static final int FIRST_IN_DOUBT = FIRST_OVERFLOWING - Vicinity.MOST_LEFT_OUT;

    /** A ray that is no longer than this on either axis is tested in another way. */
    public static final int SHORT = 16 * UNIT;

    private static final int MOST_CELLS = 64;
    private static final int WITHIN_CELL = (1 << Grid.TO_CELLS) - 1;
    private static final int TO_CELL_FRACTION = Grid.TO_CELLS - Fixed.BITS;
    private static final int TAKEN = Integer.MAX_VALUE;

    // The byte offsets, past the end of vanilla's list, of what its overflow can damage.
    private static final int ENTRY_BYTES = 12;
    private static final int COLUMNS_OFFSET = 220;
    private static final int ORIGIN_X_OFFSET = 228;
    private static final int ORIGIN_Y_OFFSET = 232;
    private static final int ROWS_OFFSET = 240;

    protected final Terrain terrain;
    private final Visits visits;
    private int[] fractions = new int[256];
    /** A line's index, or the negated number of a thing. */
    private int[] subjects = new int[256];

    private int count;
    private int x;
    private int y;
    private int dx;
    private int dy;
    private int fraction;
    private int subject;

    public Ray(Terrain terrain) {
        this.terrain = terrain;
        this.visits = new Visits(terrain.level.lines.length);
    }

    /** Gathers what lies on the way from one point to another. */
    public final void cast(int fromX, int fromY, int toX, int toY) {
        Grid grid = terrain.grid;
        x = ((fromX - grid.originX()) & WITHIN_CELL) == 0 ? fromX + UNIT : fromX;
        y = ((fromY - grid.originY()) & WITHIN_CELL) == 0 ? fromY + UNIT : fromY;
        dx = toX - x;
        dy = toY - y;
        count = 0;
        visits.startQuery();
        int column = grid.column(x);
        int row = grid.row(y);
        int lastColumn = grid.column(toX);
        int lastRow = grid.row(toY);
        if (column == lastColumn && row == lastRow) {
            gather(column, row);
        } else {
            walk(column, row, lastColumn, lastRow);
        }
    }

    /** Moves on to the nearest meeting that is left; false if there is none within the ray. */
    public final boolean advance() {
        int nearest = -1;
        int least = UNIT + 1;
        for (int i = 0; i < count; i++) {
            if (fractions[i] < least) {
                least = fractions[i];
                nearest = i;
            }
        }
        if (nearest < 0) {
            return false;
        }
        fraction = least;
        subject = subjects[nearest];
        fractions[nearest] = TAKEN;
        return true;
    }

    /** How far along the ray the current meeting is, from 0 to {@link Fixed#UNIT}. */
    public final int fraction() {
        return fraction;
    }

    public final boolean isAtLine() {
        return subject >= 0;
    }

    public final Line line() {
        return terrain.level.lines[subject];
    }

    public final int xAt(int along) {
        return x + mul(dx, along);
    }

    public final int yAt(int along) {
        return y + mul(dy, along);
    }

    protected final int meetings() {
        return count;
    }

    protected final int thingNumber() {
        return -subject;
    }

    /** Lets a ray that also meets things gather those of a cell, by {@link #gatherThing}. */
    protected void gatherThings(int column, int row) {}

    /** A thing is met as the diagonal of its box that lies more across the ray. */
    protected final void gatherThing(int number, int thingX, int thingY, int radius) {
        int rise = (dx ^ dy) > 0 ? -radius : radius;
        int startX = thingX - radius - x;
        int startY = thingY - rise - y;
        if (Sides.behindRay(startX, startY, dx, dy)
                != Sides.behindRay(startX + 2 * radius, startY + 2 * rise, dx, dy)) {
            add(Sides.meeting(dx, dy, startX, startY, 2 * radius, 2 * rise), -number);
        }
    }

    /** Writes a word of an overflowing list where vanilla would: {@code offset} bytes past its end. */
    protected void overwrite(int offset, int value) {
        switch (offset) {
            case COLUMNS_OFFSET -> terrain.grid.set(Grid.COLUMNS, value);
            case ORIGIN_X_OFFSET -> terrain.grid.set(Grid.ORIGIN_X, value);
            case ORIGIN_Y_OFFSET -> terrain.grid.set(Grid.ORIGIN_Y, value);
            case ROWS_OFFSET -> terrain.grid.set(Grid.ROWS, value);
            default -> {}
        }
    }

    /** When rounding leads past a corner, the walk stays where it is and gathers that cell's things again and again. */
    private void walk(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        int cellX = (x - terrain.grid.originX()) >> TO_CELL_FRACTION;
        int cellY = (y - terrain.grid.originY()) >> TO_CELL_FRACTION;
        int columnStep = Integer.signum(lastColumn - firstColumn);
        int rowStep = Integer.signum(lastRow - firstRow);
        int rowsPerColumn = slope(columnStep, dy, dx);
        int columnsPerRow = slope(rowStep, dx, dy);
        int rowAtNextColumn = cellY + mul(leftToEdge(columnStep, cellX), rowsPerColumn);
        int columnAtNextRow = cellX + mul(leftToEdge(rowStep, cellY), columnsPerRow);
        int column = firstColumn;
        int row = firstRow;
        for (int i = 0; i < MOST_CELLS; i++) {
            gather(column, row);
            if (column == lastColumn && row == lastRow) {
                return;
            }
            if (rowAtNextColumn >> Fixed.BITS == row) {
                rowAtNextColumn += rowsPerColumn;
                column += columnStep;
            } else if (columnAtNextRow >> Fixed.BITS == column) {
                columnAtNextRow += columnsPerRow;
                row += rowStep;
            }
        }
    }

    private static int slope(int step, int across, int along) {
        return step == 0 ? 256 * UNIT : Fixed.div(across, Math.abs(along));
    }

    private static int leftToEdge(int step, int cellCoordinate) {
        int within = cellCoordinate & (UNIT - 1);
        return step == 0 ? UNIT : step > 0 ? UNIT - within : within;
    }

    private void gather(int column, int row) {
        boolean isShort = dx <= SHORT && dy <= SHORT && dx >= -SHORT && dy >= -SHORT;
        for (Line line : terrain.linesIn(column, row)) {
            if (isCrossed(line, isShort) && visits.isFirst(line.index)) {
                add(Sides.meeting(dx, dy, line.x - x, line.y - y, line.dx, line.dy), line.index);
            }
        }
        gatherThings(column, row);
    }

    /** A short ray takes every line as endless. A long one takes itself as endless. */
    private boolean isCrossed(Line line, boolean isShort) {
        if (isShort) {
            return line.isBehind(x, y) != line.isBehind(x + dx, y + dy);
        }
        int startX = line.x - x;
        int startY = line.y - y;
        return Sides.behindRay(startX, startY, dx, dy) != Sides.behindRay(startX + line.dx, startY + line.dy, dx, dy);
    }

    private void add(int at, int what) {
        if (at < 0) {
            return;
        }
        fractions[count] = at;
        subjects[count++] = what;
        if (count >= FIRST_OVERFLOWING) {
            overflow(at, what);
        }
    }

    private void overflow(int at, int what) {
        if (count == fractions.length) {
            fractions = Arrays.copyOf(fractions, 2 * count);
            subjects = Arrays.copyOf(subjects, 2 * count);
        }
        int offset = ENTRY_BYTES * (count - FIRST_OVERFLOWING);
        overwrite(offset, at);
        overwrite(offset + Integer.BYTES, what >= 0 ? 1 : 0);
    }
}
