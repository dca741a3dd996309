package dev.footwork.tas.search;

import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Physics;
import dev.footwork.doom.space.Stride;
import dev.footwork.doom.space.Terrain;
import dev.footwork.doom.space.Vicinity;

/**
 * Rules out thrusts of the last tic beside walls, where all lines run along the axes. Such a wall only shortens or ends the
 * momentum on each axis. So on each axis the player moves the way of its momentum and no farther than that, or twice that
 * in a split move. Only a sloped wall or a teleport could do otherwise.
 */
final class SquareWalls {
    /** More than all the products of a move can round by. */
    private static final int ROUNDING = 16;

    private final Terrain terrain;
    private final Vicinity vicinity;
    private final Envelope wanted;
    private final Area centres = new Area();
    private final Area boxes = new Area();
    private int momX;
    private int momY;
    // How far the goal makes the player move at least, towards each side.
    private long east;
    private long west;
    private long north;
    private long south;

    SquareWalls(Terrain terrain, Vicinity vicinity, Envelope wanted) {
        this.terrain = terrain;
        this.vicinity = vicinity;
        this.wanted = wanted;
    }

    /** Whether {@link #rulesOut} may be asked, for a runner on the ground with thrusts up to {@code strongest}. */
    boolean applyTo(Runner runner, int strongest) {
        momX = runner.momX;
        momY = runner.momY;
        east = wanted.least[Envelope.X] - runner.x - ROUNDING;
        west = runner.x - wanted.most[Envelope.X] - ROUNDING;
        north = wanted.least[Envelope.Y] - runner.y - ROUNDING;
        south = runner.y - wanted.most[Envelope.Y] - ROUNDING;
        if (east <= 0 && west <= 0 && north <= 0 && south <= 0) {
            return false;
        }
        long parts = Math.max(momX, momY) + (long) strongest > Stride.SPLIT_ABOVE ? 2 : 1;
        centres.set(
                        runner.x + parts * Math.min(0, Physics.capped(momX - strongest)),
                        runner.y + parts * Math.min(0, Physics.capped(momY - strongest)),
                        runner.x + parts * Math.max(0, Physics.capped(momX + strongest)),
                        runner.y + parts * Math.max(0, Physics.capped(momY + strongest)))
                .grow(ROUNDING);
        return vicinity.contains(boxes.set(centres).grow(runner.radius))
                && hasOnlySquareLines()
                && keepsToItsCells(runner.radius);
    }

    boolean rulesOut(int thrustX, int thrustY) {
        int dx = Physics.capped(momX + thrustX);
        int dy = Physics.capped(momY + thrustY);
        int parts = dx > Stride.SPLIT_ABOVE || dy > Stride.SPLIT_ABOVE ? 2 : 1;
        return east > Math.max(0, parts * dx)
                || west > Math.max(0, -parts * dx)
                || north > Math.max(0, parts * dy)
                || south > Math.max(0, -parts * dy);
    }

    private boolean hasOnlySquareLines() {
        for (int i = 0; i < vicinity.lineCount(); i++) {
            Line line = vicinity.line(i);
            if (!line.isAxisParallel() || (terrain.lineSpecials.isSet(line.index) && boxes.meets(line))) {
                return false;
            }
        }
        return true;
    }

    /** A ray can stray into other cells, and meet other lines, only if it changes both its column and its row. */
    private boolean keepsToItsCells(int radius) {
        Grid grid = terrain.grid;
        boolean changesColumn = false;
        boolean changesRow = false;
        for (int side = -radius, i = 0; i < 2; i++, side = radius) {
            changesColumn |=
                    grid.column((int) centres.left + side) != grid.column((int) centres.right + side + Fixed.UNIT);
            changesRow |= grid.row((int) centres.bottom + side) != grid.row((int) centres.top + side + Fixed.UNIT);
        }
        return !(changesColumn && changesRow);
    }
}
