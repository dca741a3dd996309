package dev.footwork.tas.scan;

import dev.footwork.doom.space.Angles;
import java.util.Locale;

/** A direction along one of the map's axes. */
public enum Direction {
    EAST(1, 0, 0),
    NORTH(0, 1, Angles.DEG_90),
    WEST(-1, 0, Angles.DEG_180),
    SOUTH(0, -1, Angles.DEG_270);

    public final int dx;
    public final int dy;
    public final int angle;

    Direction(int dx, int dy, int angle) {
        this.dx = dx;
        this.dy = dy;
        this.angle = angle;
    }

    /** The direction of a step that lies along an axis. */
    public static Direction of(int dx, int dy) {
        return dx > 0 ? EAST : dx < 0 ? WEST : dy > 0 ? NORTH : SOUTH;
    }

    public Direction left() {
        return of(-dy, dx);
    }

    public Direction right() {
        return of(dy, -dx);
    }

    public Direction opposite() {
        return of(-dx, -dy);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
