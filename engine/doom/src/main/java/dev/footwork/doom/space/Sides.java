package dev.footwork.doom.space;

import static dev.footwork.doom.space.Fixed.mul;

/**
 * Which side of a line a point is on. The game has four such tests that round differently, and tricks live in the
 * differences. In each, (px, py) is the point minus the line's start and (lx, ly) the line's direction; the front is
 * on the right.
 */
public final class Sides {
    /** The third answer of {@link #forSight}. */
    public static final int ON = 2;

    private Sides() {}

    /** For the BSP descent. Vanilla: R_PointOnSide. */
    static boolean behindPartition(int px, int py, int lx, int ly) {
        if (lx == 0 || ly == 0) {
            return behindAxis(px, py, lx, ly);
        }
        return (lx ^ ly ^ px ^ py) < 0 ? (ly ^ px) < 0 : behindSlope(px, py, lx, ly);
    }

    /** For a ray. Vanilla: P_PointOnDivlineSide. */
    static boolean behindRay(int px, int py, int lx, int ly) {
        if (lx == 0 || ly == 0) {
            return behindAxis(px, py, lx, ly);
        }
        return (lx ^ ly ^ px ^ py) < 0 ? (ly ^ px) < 0 : mul(py >> 8, lx >> 8) >= mul(ly >> 8, px >> 8);
    }

    /** 0 in front, 1 behind, or {@link #ON}. Vanilla: P_DivlineSide. */
    public static int forSight(int x, int y, int startX, int startY, int lx, int ly) {
        if (lx == 0) {
            return x == startX ? ON : (x <= startX ? ly > 0 : ly < 0) ? 1 : 0;
        }
        if (ly == 0) {
            // Vanilla compares the point's x with the line's y. Monsters wake or sleep by it.
            return x == startY ? ON : (y <= startY ? lx < 0 : lx > 0) ? 1 : 0;
        }
        int left = (ly >> Fixed.BITS) * ((x - startX) >> Fixed.BITS);
        int right = ((y - startY) >> Fixed.BITS) * (lx >> Fixed.BITS);
        return right < left ? 0 : right == left ? ON : 1;
    }

    /** A point exactly on an axis-parallel line counts as west or south of it: the root of the .000000 trick. */
    static boolean behindAxis(int px, int py, int lx, int ly) {
        if (lx == 0) {
            return px <= 0 ? ly > 0 : ly < 0;
        }
        return py <= 0 ? lx < 0 : lx > 0;
    }

    static boolean behindSlope(int px, int py, int lx, int ly) {
        return mul(py, lx >> Fixed.BITS) >= mul(ly >> Fixed.BITS, px);
    }

    /**
     * Where a ray (rx, ry) meets a line, as a fraction of the ray; (dx, dy) is the line's start minus the ray's. The
     * distance is cut to 1/256 unit, which is why gliding west is easy. Vanilla: P_InterceptVector.
     */
    public static int meeting(int rx, int ry, int dx, int dy, int lx, int ly) {
        int divisor = mul(ly >> 8, rx) - mul(lx >> 8, ry);
        return divisor == 0 ? 0 : Fixed.div(mul(dx >> 8, ly) + mul(-dy >> 8, lx), divisor);
    }
}
