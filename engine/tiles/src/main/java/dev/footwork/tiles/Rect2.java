package dev.footwork.tiles;

/** The ground as one body sees it: see {@link Body2#ground}. The caller owns it, and each query overwrites it. */
public final class Rect2 {
    double left;
    double bottom;
    double right;
    double top;

    public Rect2() {}

    public double left() {
        return left;
    }

    public double bottom() {
        return bottom;
    }

    public double right() {
        return right;
    }

    public double top() {
        return top;
    }
}
