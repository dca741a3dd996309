package dev.footwork.doom.space;

import dev.footwork.doom.map.MapData;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the lines say about a box at one place: whether one blocks it, the floor and ceiling that it would have, and the
 * special lines that it touches. This is the line half of vanilla's P_CheckPosition.
 *
 * <p>A world has one, and a nested test overwrites it for its caller, as in vanilla.
 */
public class Footprint {
    /** The line flags that stop a player. */
    public static final int STOPS_PLAYERS = MapData.Line.BLOCKING;
    /** The line flags that stop anything else, except missiles. */
    public static final int STOPS_MONSTERS = MapData.Line.BLOCKING | MapData.Line.BLOCKS_MONSTERS;

    public static final int MAX_STEP = 24 * Fixed.UNIT;

    /** The places in vanilla's list of touched lines. Further lines write their DOS addresses over what follows it. */
    public static final int TOUCHED_PLACES = 8;
    /** What follows first is the four sides of the box. */
    public static final int PLACES_WITH_BOX = TOUCHED_PLACES + 4;

    private static final int FIRST_LINE_ADDRESS = 0x01C09C98;
    private static final int LINE_BYTES = 62;

    private final Terrain terrain;
    private final Visits visits;
    private Line[] touched = new Line[32];
    private int touchedCount;
    private int left;
    private int bottom;
    private int right;
    private int top;
    private int floor;
    private int ceiling;
    private int dropOff;
    private @Nullable Line ceilingLine;
    private @Nullable Line blocker;

    public Footprint(Terrain terrain) {
        this.terrain = terrain;
        this.visits = new Visits(terrain.level.lines.length);
    }

    /** Starts a test of the box around (x, y), whose centre is in {@code sector}. */
    public final void place(int x, int y, int radius, int sector) {
        left = x - radius;
        right = x + radius;
        bottom = y - radius;
        top = y + radius;
        floor = terrain.floors.get(sector);
        ceiling = terrain.ceilings.get(sector);
        dropOff = floor;
        touchedCount = 0;
    }

    /** Forgets the lines that the last test named. */
    public final void forgetLines() {
        ceilingLine = null;
        blocker = null;
    }

    /** Tests the lines of every cell under the box, until one blocks it. */
    public final boolean clearsBlockmap(int stoppingFlags) {
        Grid grid = terrain.grid;
        int lastColumn = grid.column(right);
        int firstRow = grid.row(bottom);
        int lastRow = grid.row(top);
        visits.startQuery();
        for (int column = grid.column(left); column <= lastColumn; column++) {
            for (int row = firstRow; row <= lastRow; row++) {
                for (Line line : terrain.linesIn(column, row)) {
                    if (visits.isFirst(line.index) && touches(line) && !passes(line, stoppingFlags)) {
                        blocker = line;
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Tests just the first {@code count} of some lines, until one blocks the box. */
    final boolean clears(Line[] lines, int count, int stoppingFlags) {
        for (int i = 0; i < count; i++) {
            if (touches(lines[i]) && !passes(lines[i], stoppingFlags)) {
                return false;
            }
        }
        return true;
    }

    /** Whether something of this height fits between the floor and the ceiling found, at some z. */
    public final boolean hasRoomFor(int height) {
        return ceiling - floor >= height;
    }

    /** Whether a body can get here from {@code z} without ducking or climbing more than a step. */
    public final boolean admits(int z, int height) {
        return hasRoomFor(height) && ceiling - z >= height && floor - z <= MAX_STEP;
    }

    /** Whether the box hangs over a drop of more than a step. */
    public final boolean overhangs() {
        return floor - dropOff > MAX_STEP;
    }

    public final int floor() {
        return floor;
    }

    public final int ceiling() {
        return ceiling;
    }

    /** The line that last lowered the ceiling. */
    public final @Nullable Line ceilingLine() {
        return ceilingLine;
    }

    /** The line that ended {@link #clearsBlockmap}. */
    public final @Nullable Line blocker() {
        return blocker;
    }

    public final boolean hasTouched() {
        return touchedCount > 0;
    }

    /** Whether more special lines were touched than vanilla has room for. */
    public final boolean hasOverflowed() {
        return touchedCount > TOUCHED_PLACES;
    }

    /** Takes the last of the special lines touched. */
    public final Line takeTouched() {
        return touched[--touchedCount];
    }

    /** Told of each touched line, from the 13th on, that overwrites memory beyond the box. */
    protected void overflowedPastBox(int wordsPastBox) {}

    private boolean touches(Line line) {
        return line.isNear(left, bottom, right, top) && line.divides(left, bottom, right, top);
    }

    private boolean passes(Line line, int stoppingFlags) {
        if (!line.hasBack() || line.has(stoppingFlags)) {
            return false;
        }
        int openingTop = terrain.openingTop(line);
        if (openingTop < ceiling) {
            ceiling = openingTop;
            ceilingLine = line;
        }
        int frontFloor = terrain.floors.get(line.front);
        int backFloor = terrain.floors.get(line.back);
        floor = Math.max(floor, Math.max(frontFloor, backFloor));
        dropOff = Math.min(dropOff, Math.min(frontFloor, backFloor));
        if (terrain.lineSpecials.isSet(line.index)) {
            addTouched(line);
        }
        return true;
    }

    private void addTouched(Line line) {
        if (touchedCount == touched.length) {
            touched = Arrays.copyOf(touched, 2 * touchedCount);
        }
        touched[touchedCount++] = line;
        if (hasOverflowed()) {
            int address = FIRST_LINE_ADDRESS + LINE_BYTES * line.index;
            switch (touchedCount - TOUCHED_PLACES) {
                case 1 -> top = address;
                case 2 -> bottom = address;
                case 3 -> left = address;
                case 4 -> right = address;
                default -> overflowedPastBox(touchedCount - PLACES_WITH_BOX - 1);
            }
        }
    }
}
