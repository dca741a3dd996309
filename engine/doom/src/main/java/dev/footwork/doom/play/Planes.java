package dev.footwork.doom.play;

import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.States;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.state.Cells;

/** Moves a floor or a ceiling one step, and deals with the things in its way. */
final class Planes {
    enum Outcome {
        MOVED,
        BLOCKED,
        ARRIVED
    }

    private final World world;
    /** For each sector, the first column, last column, first row and last row of the cells near it. */
    private final int[][] cellRanges;

    private boolean crushing;
    private boolean blocked;

    Planes(World world) {
        this.world = world;
        cellRanges = new int[world.sectors.count()][];
        for (int sector = 0; sector < cellRanges.length; sector++) {
            cellRanges[sector] = cellRange(world.sectors.linesOf(sector));
        }
    }

    /** The two words that follow the box in vanilla's memory, for the list of touched lines to overflow into. */
    void overwrite(int word) {
        crushing |= word == 0;
        blocked |= word == 1;
    }

    /** @param presses whether it keeps a step that something blocks */
    Outcome moveFloor(Machine mover, boolean hurts, boolean presses) {
        return move(mover, world.terrain.floors, hurts, presses && mover.direction() == Machine.UP);
    }

    Outcome moveCeiling(Machine mover, boolean crushes) {
        boolean rising = mover.direction() == Machine.UP;
        Outcome outcome = move(mover, world.terrain.ceilings, crushes && !rising, crushes || rising);
        return rising && outcome == Outcome.BLOCKED ? Outcome.MOVED : outcome;
    }

    /** Sets {@code into} to the cells whose things a step of a sector tests, and returns it. */
    Area refitted(int sector, Area into) {
        int[] range = cellRanges[sector];
        long x = world.terrain.grid.originX();
        long y = world.terrain.grid.originY();
        long cell = 1L << Grid.TO_CELLS;
        return into.set(x + range[0] * cell, y + range[2] * cell, x + (range[1] + 1) * cell, y + (range[3] + 1) * cell);
    }

    /** A mover arrives only on a step that would go past its goal. Vanilla: T_MovePlane. */
    private Outcome move(Machine mover, Cells heights, boolean hurts, boolean presses) {
        int sector = mover.sector();
        int from = heights.get(sector);
        int to = from + mover.direction() * mover.get(Machine.SPEED);
        boolean arrives = mover.direction() == Machine.UP ? to > mover.goal() : to < mover.goal();
        heights.set(sector, arrives ? mover.goal() : to);
        boolean isBlocked = refitAll(sector, hurts);
        if (isBlocked && (arrives || !presses)) {
            heights.set(sector, from);
            refitAll(sector, hurts);
        }
        return arrives ? Outcome.ARRIVED : isBlocked ? Outcome.BLOCKED : Outcome.MOVED;
    }

    /** Returns whether something alive no longer fits. Vanilla: P_ChangeSector. */
    private boolean refitAll(int sector, boolean hurts) {
        crushing = hurts;
        blocked = false;
        int[] range = cellRanges[sector];
        Things things = world.things;
        for (int column = range[0]; column <= range[1]; column++) {
            for (int row = range[2]; row <= range[3]; row++) {
                for (Thing thing = things.firstIn(column, row); thing != null; thing = things.nextInCell(thing)) {
                    if (!refit(thing)) {
                        squeeze(thing);
                    }
                }
            }
        }
        return blocked;
    }

    /** Takes the floor and ceiling of a test where it stands, even of one that an obstacle cut short. */
    private boolean refit(Thing thing) {
        boolean standing = thing.z() == thing.floor();
        world.collisions.isFree(thing, thing.x(), thing.y());
        Footprint found = world.collisions.footprint;
        thing.setRoom(found.floor(), found.ceiling());
        thing.setZ(standing ? thing.floor() : Math.min(thing.z(), thing.ceiling() - thing.height()));
        return found.hasRoomFor(thing.height());
    }

    private void squeeze(Thing thing) {
        if (thing.health() <= 0) {
            world.turns.enter(thing, States.GIBS);
            thing.lower(Flags.SOLID);
            thing.setHeight(0);
            thing.set(Thing.RADIUS, 0);
        } else if (thing.has(Flags.DROPPED)) {
            world.things.remove(thing);
        } else if (thing.has(Flags.SHOOTABLE)) {
            blocked = true;
            if (crushing && world.time() % 4 == 0) {
                world.damage.inflict(thing, null, null, 10);
                Thing blood = world.things.spawn(Types.BLOOD, thing.x(), thing.y(), thing.z() + thing.height() / 2);
                int momX = world.game.spread() << 12;
                blood.setMomentum(momX, world.game.spread() << 12);
            }
        }
    }

    private int[] cellRange(Line[] lines) {
        int[] xs = {Integer.MAX_VALUE, Integer.MIN_VALUE};
        int[] ys = {Integer.MAX_VALUE, Integer.MIN_VALUE};
        for (Line line : lines) {
            widen(xs, line.x);
            widen(ys, line.y);
            widen(xs, line.x + line.dx);
            widen(ys, line.y + line.dy);
        }
        Grid grid = world.terrain.grid;
        var blockmap = world.terrain.level.map.blockmap();
        int margin = Grid.THING_MARGIN;
        return new int[] {
            Math.max(0, grid.column(xs[0] - margin)), Math.min(blockmap.columns() - 1, grid.column(xs[1] + margin)),
            Math.max(0, grid.row(ys[0] - margin)), Math.min(blockmap.rows() - 1, grid.row(ys[1] + margin))
        };
    }

    /** A value that lowers the least is not tried as the greatest, so the very first never is: vanilla's fault. */
    private static void widen(int[] range, int value) {
        if (value < range[0]) {
            range[0] = value;
        } else if (value > range[1]) {
            range[1] = value;
        }
    }
}
