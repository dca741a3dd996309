package dev.footwork.tas.search;

import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Physics;
import dev.footwork.doom.space.Ray;
import dev.footwork.doom.space.Stride;
import dev.footwork.doom.space.Terrain;
import dev.footwork.doom.space.Vicinity;

/**
 * Rules out thrusts of the last tic beside walls, where all that a slide can meet run along the axes. Such a wall only
 * shortens or ends the momentum on each axis. So on each axis the player moves the way of its momentum and no farther
 * than that, or twice that in a split move. Only a sloped wall or a teleport could do otherwise.
 */
final class SquareWalls {
    /** More than all the products of a move can round by. */
    private static final int ROUNDING = 16;

    private final Terrain terrain;
    private final Vicinity vicinity;
    private final Envelope wanted;
    private final Area centres = new Area();
    private final Area boxes = new Area();
    /** Where the rays from one corner of the box can run. */
    private final Area rays = new Area();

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
        if (!vicinity.contains(boxes.set(centres).grow(runner.radius)) || hasSpecialLine()) {
            return false;
        }
        long fastest = Math.max(Math.abs((long) momX), Math.abs((long) momY)) + strongest;
        for (int corner = 0; corner < 4; corner++) {
            int x = corner < 2 ? -runner.radius : runner.radius;
            int y = corner % 2 == 0 ? -runner.radius : runner.radius;
            rays.set(centres.left + x, centres.bottom + y, centres.right + x, centres.top + y);
            if (mayStray() || maySlideAlongSlope(runner, fastest + Fixed.UNIT > Ray.SHORT)) {
                return false;
            }
        }
        return true;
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

    private boolean hasSpecialLine() {
        for (int i = 0; i < vicinity.lineCount(); i++) {
            if (terrain.lineSpecials.isSet(vicinity.line(i).index) && boxes.meets(vicinity.line(i))) {
                return true;
            }
        }
        return false;
    }

    /** A sloped line along which nothing slides can only refuse a try. */
    private boolean maySlideAlongSlope(Runner runner, boolean mayBeLong) {
        for (int i = 0; i < vicinity.lineCount(); i++) {
            Line line = vicinity.line(i);
            if (!line.isAxisParallel()
                    && rays.holdsRayThatMeets(line, mayBeLong)
                    && (terrain.stopsSlide(line, runner)
                            || (!line.isTwoSided() && centres.holdsRayThatMeets(line, false)))) {
                return true;
            }
        }
        return false;
    }

    /** A ray can stray into other cells, and meet other lines, only if it changes both its column and its row. */
    private boolean mayStray() {
        Grid grid = terrain.grid;
        return grid.column((int) rays.left) != grid.column((int) rays.right + Fixed.UNIT)
                && grid.row((int) rays.bottom) != grid.row((int) rays.top + Fixed.UNIT);
    }
}
