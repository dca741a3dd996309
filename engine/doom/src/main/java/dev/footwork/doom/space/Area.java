package dev.footwork.doom.space;

/** A reusable rectangle, edges included, in raw units. Its bounds are long, so growing one never wraps. */
public final class Area {
    /** More than any of the game's side tests rounds by, with the unit by which a ray's start can be moved. */
    private static final long ROUNDING = 3L * Fixed.UNIT;

    /** Within this distance, rounding cannot make a ray meet a line that it passes well clear of. */
    private static final long ACCURATE = 1024L * Fixed.UNIT;

    private static final long WITHIN_INT = 31_000L * Fixed.UNIT;

    public long left;
    public long bottom;
    public long right;
    public long top;

    public Area() {}

    public Area set(long newLeft, long newBottom, long newRight, long newTop) {
        left = newLeft;
        bottom = newBottom;
        right = newRight;
        top = newTop;
        return this;
    }

    public Area set(Area other) {
        return set(other.left, other.bottom, other.right, other.top);
    }

    public Area around(int x, int y, long reach) {
        return set(x - reach, y - reach, x + reach, y + reach);
    }

    public Area grow(long margin) {
        return set(left - margin, bottom - margin, right + margin, top + margin);
    }

    public Area clip(Area to) {
        return set(
                Math.max(left, to.left), Math.max(bottom, to.bottom), Math.min(right, to.right), Math.min(top, to.top));
    }

    public boolean contains(Area other) {
        return other.left >= left && other.right <= right && other.bottom >= bottom && other.top <= top;
    }

    public boolean meets(Area other) {
        return other.right >= left && other.left <= right && other.top >= bottom && other.bottom <= top;
    }

    /** Whether it reaches into the square around (x, y). */
    public boolean meets(int x, int y, long reach) {
        return x + reach > left && x - reach < right && y + reach > bottom && y - reach < top;
    }

    /** Whether a box inside it can touch a line. */
    public boolean meets(Line line) {
        return line.right > left
                && line.left < right
                && line.top > bottom
                && line.bottom < top
                && mayStraddle(line.x, line.y, line.dx, line.dy);
    }

    /** False only if no ray inside it meets a line. A short ray takes lines as endless, so their continuations count. */
    public boolean holdsRayThatMeets(Line line, boolean mayBeLong) {
        boolean isClose = line.left >= right - ACCURATE
                && line.right <= left + ACCURATE
                && line.bottom >= top - ACCURATE
                && line.top <= bottom + ACCURATE;
        return (mayBeLong && !isClose) || mayStraddle(line.x, line.y, line.dx, line.dy);
    }

    /** Whether the game's arithmetic is free of wrapping in and near it. */
    public boolean isWithinMap() {
        return left > -WITHIN_INT && bottom > -WITHIN_INT && right < WITHIN_INT && top < WITHIN_INT;
    }

    /** False only if the game puts all its points on one side of the endless line from (x, y) along (dx, dy). */
    boolean mayStraddle(int x, int y, int dx, int dy) {
        long west = left - ROUNDING - x;
        long east = right + ROUNDING - x;
        long south = bottom - ROUNDING - y;
        long north = top + ROUNDING - y;
        boolean wraps = west != (int) west || east != (int) east || south != (int) south || north != (int) north;
        if (wraps || ((dx | dy) & (Fixed.UNIT - 1)) != 0) {
            return true;
        }
        long run = dx >> Fixed.BITS;
        long rise = dy >> Fixed.BITS;
        return Math.min(south * run, north * run) <= Math.max(west * rise, east * rise)
                && Math.max(south * run, north * run) >= Math.min(west * rise, east * rise);
    }
}
