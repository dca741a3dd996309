package dev.footwork.cli.tiles;

/** The rectangle round some points, in the engine's coordinates: Y is up. */
final class Bounds {
    double left = Double.POSITIVE_INFINITY;
    double bottom = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    double top = Double.NEGATIVE_INFINITY;

    /** Takes x and y of each point in turn. */
    Bounds include(double... points) {
        for (int i = 0; i < points.length; i += 2) {
            left = Math.min(left, points[i]);
            right = Math.max(right, points[i]);
            bottom = Math.min(bottom, points[i + 1]);
            top = Math.max(top, points[i + 1]);
        }
        return this;
    }

    Bounds grownBy(double margin) {
        return new Bounds().include(left - margin, bottom - margin, right + margin, top + margin);
    }

    double longerSide() {
        return Math.max(right - left, top - bottom);
    }

    boolean meets(Bounds other) {
        return left <= other.right && right >= other.left && bottom <= other.top && top >= other.bottom;
    }
}
