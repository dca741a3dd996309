package dev.footwork.tiles;

import java.util.DoubleSummaryStatistics;
import java.util.function.Consumer;

/** An upright rectangle: the bounds of a map or a shape, or the {@linkplain Body2#ground ground}. The caller owns it. */
public final class Rect2 {
    double left;
    double bottom;
    double right;
    double top;

    public Rect2() {}

    /** The bounds of all that is drawn; the origin if that is nothing. */
    static Rect2 around(Consumer<Outlines> drawing) {
        var x = new DoubleSummaryStatistics();
        var y = new DoubleSummaryStatistics();
        drawing.accept((solidity, surface, corners) -> {
            for (int i = 0; i < corners.length; i += 2) {
                x.accept(corners[i]);
                y.accept(corners[i + 1]);
            }
        });
        var bounds = new Rect2();
        if (x.getCount() > 0) {
            bounds.left = x.getMin();
            bounds.bottom = y.getMin();
            bounds.right = x.getMax();
            bounds.top = y.getMax();
        }
        return bounds;
    }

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
