package dev.footwork.doom.space;

import dev.footwork.doom.map.MapData;

/** A line of the map, with what the tests against it need worked out once. Its special can change: see {@link Terrain}. */
public final class Line {
    public final int index;
    public final int x;
    public final int y;
    public final int dx;
    public final int dy;
    public final int left;
    public final int right;
    public final int bottom;
    public final int top;
    public final int flags;
    public final int tag;
    public final int front;
    /** The sector behind, or {@link MapData#NO_SECTOR}. */
    public final int back;

    final int bearing;
    private final boolean rising;

    Line(int index, MapData.Line line) {
        this.index = index;
        x = line.x1();
        y = line.y1();
        dx = line.x2() - x;
        dy = line.y2() - y;
        left = Math.min(x, line.x2());
        right = Math.max(x, line.x2());
        bottom = Math.min(y, line.y2());
        top = Math.max(y, line.y2());
        flags = line.flags();
        tag = line.tag();
        front = line.front();
        back = line.back();
        bearing = Angles.bearing(dx, dy);
        rising = Fixed.div(dy, dx) > 0;
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    public boolean hasBack() {
        return back != MapData.NO_SECTOR;
    }

    public boolean isTwoSided() {
        return has(MapData.Line.TWO_SIDED) && hasBack();
    }

    public boolean isAxisParallel() {
        return dx == 0 || dy == 0;
    }

    /** The sector on the other side from {@code sector}, which can be that sector itself. */
    public int across(int sector) {
        return front == sector ? back : front;
    }

    /** Whether a point is on the left of this line. Vanilla: P_PointOnLineSide. */
    public boolean isBehind(int pointX, int pointY) {
        return isAxisParallel()
                ? Sides.behindAxis(pointX - x, pointY - y, dx, dy)
                : Sides.behindSlope(pointX - x, pointY - y, dx, dy);
    }

    /** Whether a box overlaps this line's bounds. Touching is not overlapping, so a 32-unit gap can be passed. */
    public boolean isNear(int boxLeft, int boxBottom, int boxRight, int boxTop) {
        return boxRight > left && boxLeft < right && boxTop > bottom && boxBottom < top;
    }

    /** Whether a box has corners on both sides. Vanilla: P_BoxOnLineSide. */
    public boolean divides(int boxLeft, int boxBottom, int boxRight, int boxTop) {
        if (dx == 0) {
            return (boxRight < x) != (boxLeft < x);
        }
        if (dy == 0) {
            return (boxTop > y) != (boxBottom > y);
        }
        return isBehind(rising ? boxLeft : boxRight, boxTop) != isBehind(rising ? boxRight : boxLeft, boxBottom);
    }
}
