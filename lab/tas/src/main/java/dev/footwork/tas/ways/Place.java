package dev.footwork.tas.ways;

import dev.footwork.doom.space.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a player can stand in one cell of the {@link Ground}. Coordinates and heights are raw. */
final class Place {
    /** East, north, west and south. */
    static final int SIDES = 4;

    final int column;
    final int row;
    final int x;
    final int y;
    /** The neighbours that can be walked to. */
    final @Nullable Place[] exits = new Place[SIDES];

    /** For running east and north: the straight wall beside it, as the place at which the player touches it. */
    @Nullable
    Lane eastLane;

    @Nullable
    Lane northLane;

    int lowFloor;
    int highFloor;
    int ceiling;
    /** Its number among the places that can be reached, or -1. */
    int number = -1;
    /** The centre line of the gap that it is in, if that is exactly as wide as the player. */
    @Nullable
    Rail gap;
    /** A line of the door that it is in. */
    @Nullable
    Line door;
    /** The teleporting lines that it touches. */
    List<Line> teleports = List.of();

    /** @param away 1 if the player is east or north of the wall, and otherwise -1 */
    record Lane(int touching, int away) {}

    Place(int column, int row, int x, int y) {
        this.column = column;
        this.row = row;
        this.x = x;
        this.y = y;
    }

    static int dx(int side) {
        return side == 0 ? 1 : side == 2 ? -1 : 0;
    }

    static int dy(int side) {
        return side == 1 ? 1 : side == 3 ? -1 : 0;
    }

    Vector point() {
        return Vector.ofRaw(x, y);
    }

    @Nullable
    Lane lane(int side) {
        return side == 0 ? eastLane : side == 1 ? northLane : null;
    }

    /** A way cannot just pass over it: it takes time, or exact aim. */
    boolean isHurdle() {
        return gap != null || door != null;
    }
}
