package dev.footwork.tas.search;

import dev.footwork.doom.play.Calm;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Physics;
import dev.footwork.doom.space.Probe;
import dev.footwork.doom.space.Ray;
import dev.footwork.doom.space.Stride;
import dev.footwork.doom.space.Terrain;
import dev.footwork.doom.space.Vicinity;
import java.util.Arrays;

/**
 * Moves the player alone, by the game's own rules, through a small world that stands still. That is exact while a
 * {@link Calm} lasts. It changes nothing, so it gives up on any tic in which the player would: by leaving its area,
 * crossing a special line, or touching an item that the goal could notice. Such a tic is run in the whole game.
 */
final class Ghost extends Stride<Runner> {
    private static final int THING_X = 0;
    private static final int THING_Y = 1;
    private static final int THING_REACH = 2;
    private static final int THING_COLUMN = 3;
    private static final int THING_ROW = 4;
    private static final int THING_IS_ITEM = 5;
    private static final int THING_WORDS = 6;

    private final World world;
    private final WaryRay ray;
    private final Probe probe;
    private final Footprint footprint;
    private final boolean noticesItems;

    private int[] things = new int[16 * THING_WORDS];
    private int thingWords;
    // Where the runner's centre may be.
    private int west;
    private int south;
    private int east;
    private int north;
    private boolean open;
    private boolean upset;

    Ghost(World world, Vicinity vicinity, Probe probe, boolean noticesItems) {
        this(world, probe, noticesItems, new WaryRay(world.terrain.within(vicinity), vicinity));
    }

    private Ghost(World world, Probe probe, boolean noticesItems, WaryRay ray) {
        super(world.terrain, ray);
        this.world = world;
        this.probe = probe;
        this.noticesItems = noticesItems;
        this.ray = ray;
        footprint = probe.footprint;
    }

    /** Takes in the things of an area as they stand now, and keeps to that area from now on. */
    void gather(Area area, Thing body) {
        int radius = body.radius();
        west = (int) area.left + radius;
        east = (int) area.right - radius;
        south = (int) area.bottom + radius;
        north = (int) area.top - radius;
        thingWords = 0;
        Grid grid = world.terrain.grid;
        int lastColumn = grid.column((int) area.right + Grid.THING_MARGIN);
        int lastRow = grid.row((int) area.top + Grid.THING_MARGIN);
        for (int column = grid.column((int) area.left - Grid.THING_MARGIN); column <= lastColumn; column++) {
            for (int row = grid.row((int) area.bottom - Grid.THING_MARGIN); row <= lastRow; row++) {
                for (Thing it = world.things.firstIn(column, row); it != null; it = world.things.nextInCell(it)) {
                    boolean matters = it.has(noticesItems ? Flags.SOLID | Flags.SPECIAL : Flags.SOLID);
                    if (matters && it != body && area.meets(it.x(), it.y(), it.radius())) {
                        addThing(it, radius, column, row);
                    }
                }
            }
        }
    }

    /** Whether a runner whose box stays in {@code area} stays where it may, and meets no thing. */
    boolean isFreeOfThings(Area area, int radius) {
        for (int at = 0; at < thingWords; at += THING_WORDS) {
            if (area.meets(things[at + THING_X], things[at + THING_Y], (long) things[at + THING_REACH] - radius)) {
                return false;
            }
        }
        return area.left + radius >= west
                && area.right - radius <= east
                && area.bottom + radius >= south
                && area.top - radius <= north;
    }

    /** Says whether the next tics are in {@link OpenSpace}. */
    void setOpen(boolean isOpen) {
        open = isOpen;
    }

    /**
     * Makes one tic's move from {@code before} into {@code after}, whose angle is left to the caller.
     *
     * @param steered whether the command has forward or sideways movement
     * @return false if the whole game is needed for it
     */
    boolean step(Runner before, int thrustX, int thrustY, boolean steered, Runner after) {
        after.follow(before);
        upset = false;
        if (after.isOnGround()) {
            after.setMomentum(after.momX + thrustX, after.momY + thrustY);
        }
        if ((after.momX | after.momY) != 0) {
            move(after);
            if (after.isOnGround()) {
                Physics.applyFriction(after, steered);
            }
        }
        if (after.z != after.floor || after.momZ != 0) {
            after.z += after.momZ;
            Physics.landOrFall(after, true);
            Physics.stopAtCeiling(after);
        }
        return !upset;
    }

    @Override
    protected boolean tryMove(Runner runner, int x, int y) {
        if (!open && !fits(runner, x, y)) {
            return false;
        }
        runner.x = x;
        runner.y = y;
        return true;
    }

    @Override
    protected boolean refused(Runner runner) {
        upset |= !isInside(runner.x, runner.y) || !isInside(runner.x + runner.momX, runner.y + runner.momY);
        if (!upset) {
            ray.doubtful = false;
            slide(runner);
            upset |= ray.doubtful;
        }
        return !upset;
    }

    private boolean fits(Runner runner, int x, int y) {
        if (!isInside(x, y)) {
            upset = true;
            return false;
        }
        if (thingWords != 0 && meetsThing(runner, x, y)) {
            return false;
        }
        boolean fits = probe.clearsWalls(x, y, runner.radius) && footprint.admits(runner.z, runner.height);
        if (footprint.hasTouched()) {
            checkTouched(runner, x, y, fits);
        }
        if (fits) {
            runner.floor = footprint.floor();
            runner.ceiling = footprint.ceiling();
            runner.sector = probe.sector();
        }
        return fits;
    }

    private void checkTouched(Runner runner, int x, int y, boolean arrives) {
        upset |= footprint.hasOverflowed();
        while (arrives && footprint.hasTouched()) {
            Line line = footprint.takeTouched();
            upset |= line.isBehind(runner.x, runner.y) != line.isBehind(x, y);
        }
    }

    private boolean isInside(int x, int y) {
        return x >= west && x <= east && y >= south && y <= north;
    }

    /** Solid things only refuse, so their order does not matter. */
    private boolean meetsThing(Runner runner, int x, int y) {
        boolean meets = false;
        for (int at = 0; at < thingWords; at += THING_WORDS) {
            int reach = things[at + THING_REACH];
            if (Math.abs(things[at + THING_X] - x) < reach
                    && Math.abs(things[at + THING_Y] - y) < reach
                    && isLookedFor(at, x, y, runner.radius + Grid.THING_MARGIN)) {
                meets = true;
                upset |= things[at + THING_IS_ITEM] != 0;
            }
        }
        return meets;
    }

    /** The game misses a large thing whose centre is in a cell that it does not look at. */
    private boolean isLookedFor(int at, int x, int y, int reach) {
        Grid grid = world.terrain.grid;
        int column = things[at + THING_COLUMN];
        int row = things[at + THING_ROW];
        return column >= grid.column(x - reach)
                && column <= grid.column(x + reach)
                && row >= grid.row(y - reach)
                && row <= grid.row(y + reach);
    }

    private void addThing(Thing thing, int ownRadius, int column, int row) {
        if (thingWords == things.length) {
            things = Arrays.copyOf(things, 2 * thingWords);
        }
        things[thingWords + THING_X] = thing.x();
        things[thingWords + THING_Y] = thing.y();
        things[thingWords + THING_REACH] = thing.radius() + ownRadius;
        things[thingWords + THING_COLUMN] = column;
        things[thingWords + THING_ROW] = row;
        things[thingWords + THING_IS_ITEM] = thing.has(Flags.SPECIAL) ? 1 : 0;
        thingWords += THING_WORDS;
    }

    /** Notices when it strays from the vicinity or could overflow, and never writes past its list. */
    private static final class WaryRay extends Ray {
        private final Vicinity vicinity;
        boolean doubtful;

        WaryRay(Terrain terrain, Vicinity vicinity) {
            super(terrain);
            this.vicinity = vicinity;
        }

        @Override
        protected void gatherThings(int column, int row) {
            doubtful |= !vicinity.hasCell(column, row) || meetings() >= FIRST_IN_DOUBT;
        }

        @Override
        protected void overwrite(int offset, int value) {}
    }
}
