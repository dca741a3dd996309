package dev.footwork.tas.ways;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All the floor that a player can walk to, as a grid. Monsters are left out. Immutable once it is made. */
public final class Ground {
    static final int CELL = 8 * UNIT;

    /** A square of 5,000 units, in about 40 MB. The nearest places come first. */
    private static final int MOST_PLACES = 400_000;

    private static final int CELL_BITS = Integer.numberOfTrailingZeros(CELL);
    private static final int PATCH_BITS = 6;
    private static final int PATCH_MASK = (1 << PATCH_BITS) - 1;
    /** Cells from the origin to the edge of the largest map. */
    private static final int HALF_MAP = 1 << (31 - CELL_BITS);

    private static final int PATCHES_ACROSS = (2 * HALF_MAP) >> PATCH_BITS;
    private static final Place NO_ROOM = new Place(0, 0, 0, 0);

    final List<Place> places = new ArrayList<>();
    final Heights heights;
    final Vector origin;
    final int playerHeight;

    private final @Nullable Place[] @Nullable [] patches = new Place[PATCHES_ACROSS * PATCHES_ACROSS][];

    /**
     * Floods the floor from where a body stands.
     *
     * @param flights points at which a player is known to have flown; these count as floor, so that jumps are ways
     */
    public Ground(World world, Thing body, Heights heights, Area bounds, List<Flight> flights) {
        this.heights = heights;
        origin = Vector.placeOf(body);
        playerHeight = body.height();
        var surveyor = new Surveyor(world, body, heights);
        flights.forEach(flight -> bridge(flight, surveyor));
        for (int side = -1; side < Place.SIDES; side++) {
            Place near = surveyed(cellOf(body.x()) + Place.dx(side), cellOf(body.y()) + Place.dy(side), surveyor);
            if (near != null && near.lowFloor - body.z() <= Footprint.MAX_STEP) {
                reach(near);
            }
        }
        for (int next = 0; next < places.size() && places.size() < MOST_PLACES; next++) {
            Place from = places.get(next);
            if (bounds.meets(from.x, from.y, CELL)) {
                spread(from, surveyor);
            }
        }
    }

    /** A point in the air, raw. */
    public record Flight(int x, int y, int z) {}

    /** All that a player can walk to, with the doors and lifts that are on their way now. */
    public static Ground around(Game game, Player player) {
        Area everywhere = new Area().around(0, 0, Integer.MAX_VALUE);
        return new Ground(game.world(), player.body(), Heights.ahead(game, player), everywhere, List.of());
    }

    static int cellOf(int coordinate) {
        return (int) ((coordinate + CELL / 2L) >> CELL_BITS);
    }

    /** Null unless it can be reached. */
    @Nullable
    Place at(int column, int row) {
        Place[] patch = isOnMap(column, row) ? patches[patchOf(column, row)] : null;
        Place place = patch == null ? null : patch[inPatch(column, row)];
        return place == null || place.number < 0 ? null : place;
    }

    private void spread(Place from, Surveyor surveyor) {
        for (int side = 0; side < Place.SIDES; side++) {
            Place to = surveyed(from.column + Place.dx(side), from.row + Place.dy(side), surveyor);
            if (to != null && canStep(from, to) && surveyor.connects(from, to)) {
                from.exits[side] = to;
                reach(to);
            } else {
                surveyor.noteWall(from, side);
            }
        }
    }

    private boolean canStep(Place from, Place to) {
        for (Line teleport : to.teleports) {
            if (!teleport.isBehind(from.x, from.y) && teleport.isBehind(to.x, to.y)) {
                return false;
            }
        }
        return to.lowFloor - from.highFloor <= Footprint.MAX_STEP && to.ceiling - from.lowFloor >= playerHeight;
    }

    private void reach(Place place) {
        if (place.number < 0) {
            place.number = places.size();
            places.add(place);
        }
    }

    private void bridge(Flight flight, Surveyor surveyor) {
        for (int dx = -2; dx <= 2; dx++) {
            for (int dy = -2; dy <= 2; dy++) {
                Place under = surveyed(cellOf(flight.x()) + dx, cellOf(flight.y()) + dy, surveyor);
                if (under != null) {
                    under.highFloor = Math.max(under.highFloor, flight.z());
                }
            }
        }
    }

    private @Nullable Place surveyed(int column, int row, Surveyor surveyor) {
        if (!isOnMap(column, row)) {
            return null;
        }
        Place[] patch = patches[patchOf(column, row)];
        if (patch == null) {
            patch = new Place[1 << (2 * PATCH_BITS)];
            patches[patchOf(column, row)] = patch;
        }
        if (patch[inPatch(column, row)] == null) {
            patch[inPatch(column, row)] = Objects.requireNonNullElse(surveyor.survey(column, row), NO_ROOM);
        }
        return patch[inPatch(column, row)] == NO_ROOM ? null : patch[inPatch(column, row)];
    }

    private static boolean isOnMap(int column, int row) {
        return Math.abs(column) < HALF_MAP && Math.abs(row) < HALF_MAP;
    }

    private static int patchOf(int column, int row) {
        return ((row + HALF_MAP) >> PATCH_BITS) * PATCHES_ACROSS + ((column + HALF_MAP) >> PATCH_BITS);
    }

    private static int inPatch(int column, int row) {
        return (row & PATCH_MASK) << PATCH_BITS | (column & PATCH_MASK);
    }
}
