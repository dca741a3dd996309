package dev.footwork.tas.tricks;

import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.space.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Asks where a player's body could be in the world as it stands. Unlike a real try, it changes nothing. */
final class Probe {
    private final World world;
    private final Thing body;
    private final Footprint footprint;

    Probe(World world, Thing body) {
        this.world = world;
        this.body = body;
        this.footprint = new Footprint(world.terrain);
    }

    boolean isFor(World otherWorld, Thing otherBody) {
        return world == otherWorld && body == otherBody;
    }

    int radius() {
        return body.radius();
    }

    boolean isFree(Point at) {
        return clearsLines(at, radius()) && clearsThings(at, radius(), 0);
    }

    /** The same without monsters and barrels, which may have stood elsewhere a moment ago. */
    boolean isFreeOfScenery(Point at) {
        return isFreeOfScenery(at, 0);
    }

    /** Whether that holds for every place within {@code spare} on both axes. It may say no when it does. */
    boolean isFreeOfScenery(Point at, int spare) {
        return clearsLines(at, radius() + spare) && clearsThings(at, radius() + spare, Flags.SHOOTABLE);
    }

    /** On how many sides of an axis the least move would be refused: 0, 1 or 2. */
    int blockedSides(Point at, Axis axis) {
        return (isFree(axis.shifted(at, 1)) ? 0 : 1) + (isFree(axis.shifted(at, -1)) ? 0 : 1);
    }

    /** Whether the box fits here with nothing to spare on either side of an axis. */
    boolean isSqueezed(Point at, Axis across) {
        return blockedSides(at, across) == 2 && isFree(at);
    }

    /** How far the box can go along an axis, in the direction of {@code most}; all of that if its end is free. */
    int clearance(Point at, Axis axis, int most) {
        int free = 0;
        int blocked = Math.abs(most);
        if (isFree(axis.shifted(at, most))) {
            return blocked;
        }
        while (blocked - free > 1) {
            int middle = (free + blocked) / 2;
            if (isFree(axis.shifted(at, Integer.signum(most) * middle))) {
                free = middle;
            } else {
                blocked = middle;
            }
        }
        return free;
    }

    /** The floor and ceiling that the box would have, in words. */
    String room(Point at) {
        clearsLines(at, radius());
        return "floor " + Words.rounded(footprint.floor()) + ", ceiling " + Words.rounded(footprint.ceiling());
    }

    /** Whether the south or west side of the box lies on an edge of the blockmap's cells. */
    boolean isOnCellEdge(Point at, Axis axis) {
        Grid grid = world.terrain.grid;
        int origin = axis.of(new Point(grid.originX(), grid.originY()));
        return (axis.of(at) - radius() - origin) % (1 << Grid.TO_CELLS) == 0;
    }

    /** The special that a line has now. */
    @Nullable
    LineSpecial specialOf(Line line) {
        return LineSpecial.of(world.terrain.lineSpecials.get(line.index));
    }

    /** The lines whose bounds are nearer than {@code reach} on both axes, by rising index. */
    Set<Line> linesNear(Point at, int reach) {
        Grid grid = world.terrain.grid;
        Set<Line> lines = new TreeSet<>(Comparator.comparingInt(line -> line.index));
        for (int column = grid.column(at.x() - reach); column <= grid.column(at.x() + reach); column++) {
            for (int row = grid.row(at.y() - reach); row <= grid.row(at.y() + reach); row++) {
                for (Line line : world.terrain.linesIn(column, row)) {
                    if (line.isNear(at.x() - reach, at.y() - reach, at.x() + reach, at.y() + reach)) {
                        lines.add(line);
                    }
                }
            }
        }
        return lines;
    }

    /** The things that a try here would look at. */
    List<Thing> thingsNear(Point at) {
        return thingsNear(at, radius());
    }

    private List<Thing> thingsNear(Point at, int radius) {
        Grid grid = world.terrain.grid;
        int reach = radius + Grid.THING_MARGIN;
        List<Thing> things = new ArrayList<>();
        for (int column = grid.column(at.x() - reach); column <= grid.column(at.x() + reach); column++) {
            for (int row = grid.row(at.y() - reach); row <= grid.row(at.y() + reach); row++) {
                Thing thing = world.things.firstIn(column, row);
                for (; thing != null; thing = world.things.nextInCell(thing)) {
                    if (thing != body) {
                        things.add(thing);
                    }
                }
            }
        }
        return things;
    }

    /** Whether an item is at a height at which the player takes it. */
    boolean isLevelWith(Thing item) {
        return item.z() - body.z() <= body.height() && body.z() - item.z() <= 8 * Fixed.UNIT;
    }

    private boolean clearsLines(Point at, int radius) {
        footprint.place(at.x(), at.y(), radius, world.terrain.sectorAt(at.x(), at.y()));
        return footprint.clearsBlockmap(Footprint.STOPS_PLAYERS) && footprint.admits(body.z(), body.height());
    }

    private boolean clearsThings(Point at, int radius, int ignoredFlags) {
        for (Thing thing : thingsNear(at, radius)) {
            if (thing.has(Flags.SOLID)
                    && !thing.has(ignoredFlags)
                    && at.gapTo(new Point(thing.x(), thing.y()), radius + thing.radius()) <= 0) {
                return false;
            }
        }
        return true;
    }
}
