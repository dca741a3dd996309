package dev.footwork.tas.ways;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Grid;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.scan.StillMap;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where in a cell the player fits. Maps are drawn in whole units, so those are the only spots that it tries. */
final class Surveyor {
    private static final int HALF_CELL = Ground.CELL / 2;
    /** From a cell's centre, the nearest first. */
    private static final int[] NUDGES = {0, -1, 1, -2, 2, -3, 3, -4};

    private final World world;
    private final Thing body;
    private final Heights heights;
    private final Footprint low;
    private final Footprint high;

    Surveyor(World world, Thing body, Heights heights) {
        this.world = world;
        this.body = body;
        this.heights = heights;
        low = new Footprint(heights.low);
        high = new Footprint(heights.high);
    }

    /** Beside a ledge it prefers the lower floor, or gaps between ledges would be missed. */
    @Nullable
    Place survey(int column, int row) {
        int x = column * Ground.CELL;
        int y = row * Ground.CELL;
        // The player covers this much wherever in the cell it stands.
        if (!fits(x, y, body.radius() - HALF_CELL)) {
            return null;
        }
        int lowest = low.floor();
        for (int dx : NUDGES) {
            for (int dy : NUDGES) {
                if (admits(x + dx * UNIT, y + dy * UNIT, lowest)) {
                    return describe(new Place(column, row, x + dx * UNIT, y + dy * UNIT));
                }
            }
        }
        return fits(x, y, body.radius()) ? describe(new Place(column, row, x, y)) : null;
    }

    /** Whether neighbouring places are not on two sides of a corner that is too narrow. */
    boolean connects(Place from, Place to) {
        int floor = Math.max(from.lowFloor, to.lowFloor);
        return from.x == to.x
                || from.y == to.y
                || admits(from.x, to.y, floor)
                || admits(to.x, from.y, floor)
                || admits(from.x + (to.x - from.x) / 2, from.y + (to.y - from.y) / 2, floor);
    }

    /** Notes the wall on a side of a place to which there is no way. */
    void noteWall(Place place, int side) {
        int dx = Place.dx(side) * UNIT;
        int dy = Place.dy(side) * UNIT;
        for (int steps = 0; steps * UNIT <= 2 * Ground.CELL; steps++) {
            if (!admits(place.x + (steps + 1) * dx, place.y + (steps + 1) * dy, place.highFloor)) {
                if (dy == 0) {
                    place.northLane = new Place.Lane(place.x + steps * dx, -Place.dx(side));
                } else {
                    place.eastLane = new Place.Lane(place.y + steps * dy, -Place.dy(side));
                }
                return;
            }
        }
    }

    /** The place must be the last one that was tried. */
    private Place describe(Place place) {
        place.lowFloor = low.floor();
        place.ceiling = low.ceiling();
        while (low.hasTouched()) {
            note(low.takeTouched(), place);
        }
        int sector = heights.high.sectorAt(place.x, place.y);
        if (place.door == null && heights.shutDoors.get(sector)) {
            // In the middle of a thick door, the box touches neither of its lines.
            Arrays.stream(heights.low.level.sectorLines[sector])
                    .filter(line -> line.back == sector && heights.doorLines.get(line.index))
                    .findFirst()
                    .ifPresent(line -> place.door = line);
        }
        high.place(place.x, place.y, body.radius(), sector);
        place.highFloor = high.clearsBlockmap(Footprint.STOPS_PLAYERS) ? high.floor() : place.lowFloor;
        if (isSqueezed(place, 1, 0)) {
            place.gap = new Rail(true, place.x, 0);
        } else if (isSqueezed(place, 0, 1)) {
            place.gap = new Rail(false, place.y, 0);
        }
        return place;
    }

    private void note(Line line, Place place) {
        LineSpecial special = LineSpecial.of(heights.low.lineSpecials.get(line.index));
        if (heights.doorLines.get(line.index)) {
            place.door = place.door == null || !line.isBehind(place.x, place.y) ? line : place.door;
        } else if (special != null && special.effect() == Effect.TELEPORT) {
            place.teleports =
                    Stream.concat(place.teleports.stream(), Stream.of(line)).toList();
        }
    }

    private boolean isSqueezed(Place place, int dx, int dy) {
        return !admits(place.x + dx, place.y + dy, place.highFloor)
                && !admits(place.x - dx, place.y - dy, place.highFloor);
    }

    private boolean admits(int x, int y, int fromFloor) {
        return fits(x, y, body.radius()) && low.floor() - fromFloor <= Footprint.MAX_STEP;
    }

    private boolean fits(int x, int y, int radius) {
        low.place(x, y, radius, heights.low.sectorAt(x, y));
        return low.clearsBlockmap(Footprint.STOPS_PLAYERS) && low.hasRoomFor(body.height()) && !meetsProp(x, y, radius);
    }

    private boolean meetsProp(int x, int y, int radius) {
        Grid grid = world.terrain.grid;
        int reach = radius + Grid.THING_MARGIN;
        for (int column = grid.column(x - reach); column <= grid.column(x + reach); column++) {
            for (int row = grid.row(y - reach); row <= grid.row(y + reach); row++) {
                for (Thing it = world.things.firstIn(column, row); it != null; it = world.things.nextInCell(it)) {
                    int apart = Math.max(Math.abs(it.x() - x), Math.abs(it.y() - y));
                    if (apart < it.radius() + radius && it.has(Flags.SOLID) && StillMap.isProp(it)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
