package dev.footwork.plot;

import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** An upright rectangle, in pixels or in a map's units. */
record Rect(double minX, double minY, double maxX, double maxY) {
    /** Holds nothing, and adds nothing to a union. */
    static final Rect EMPTY = new Rect(
            Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);

    static Rect sized(double x, double y, double width, double height) {
        return new Rect(x, y, x + width, y + height);
    }

    /** The bounds of the finite points among x0, y0, x1, y1 and so on. */
    static Rect around(double... xy) {
        Rect bounds = EMPTY;
        for (int i = 0; i + 1 < xy.length; i += 2) {
            bounds = bounds.with(xy[i], xy[i + 1]);
        }
        return bounds;
    }

    Rect with(double x, double y) {
        return Double.isFinite(x) && Double.isFinite(y) ? union(new Rect(x, y, x, y)) : this;
    }

    Rect union(Rect other) {
        return new Rect(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }

    Rect grown(double margin) {
        return new Rect(minX - margin, minY - margin, maxX + margin, maxY + margin);
    }

    boolean isEmpty() {
        return !(minX <= maxX && minY <= maxY);
    }

    boolean touches(Rect other) {
        return minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY;
    }

    boolean contains(Rect other) {
        return minX <= other.minX && other.maxX <= maxX && minY <= other.minY && other.maxY <= maxY;
    }

    double width() {
        return maxX - minX;
    }

    double height() {
        return maxY - minY;
    }

    double centreX() {
        return (minX + maxX) / 2;
    }

    double centreY() {
        return (minY + maxY) / 2;
    }

    Rectangle2D shape() {
        return new Rectangle2D.Double(minX, minY, width(), height());
    }

    RoundRectangle2D rounded(double radius) {
        return new RoundRectangle2D.Double(minX, minY, width(), height(), 2 * radius, 2 * radius);
    }
}
