package dev.footwork.tiles;

/** The usual tiles. Heights are shares of the tile's height, measured from its bottom. */
public final class Tiles {
    public static final Shape2 SOLID = Shape2.rectangle(0, 0, 1, 1);
    public static final Shape2 ONE_WAY = SOLID.oneWay();
    public static final Shape2 LADDER = SOLID.as(Solidity.LADDER);
    public static final Shape2 WATER = SOLID.as(Solidity.ZONE).with(Surface2.WATER);

    private Tiles() {}

    /**
     * The part of the tile under a straight line. The heights may lie outside the tile, so a long slope of any gradient
     * is the same line given to each tile that it crosses: at 22.5 degrees it gains 0.414 a tile.
     */
    public static Shape2 slope(double leftHeight, double rightHeight) {
        double rise = Require.finite("rightHeight", rightHeight) - Require.finite("leftHeight", leftHeight);
        if (Math.max(leftHeight, rightHeight) <= 0) {
            return Shape2.EMPTY;
        }
        if (rise == 0 || Math.min(leftHeight, rightHeight) >= 1) {
            return Shape2.rectangle(0, 0, 1, Math.min(leftHeight, 1));
        }
        if (rise < 0) {
            return slope(rightHeight, leftHeight).flippedX();
        }
        double start = Math.max(0, -leftHeight / rise);
        double end = Math.min(1, (1 - leftHeight) / rise);
        double high = Math.min(1, rightHeight);
        return Shape2.polygon(start, 0, 1, 0, 1, high, end, high, start, Math.max(0, leftHeight));
    }

    /** Curved ground: heights at evenly spaced points from the left edge to the right edge, joined by lines. */
    public static Shape2 heights(double... table) {
        if (table.length < 2) {
            throw new IllegalArgumentException("a height table needs 2 heights or more, but has " + table.length);
        }
        double[] points = new double[2 * table.length + 4];
        for (int i = 0; i < table.length; i++) {
            points[2 * i] = i / (table.length - 1.0);
            points[2 * i + 1] = Require.between("height " + i, table[i], 0, 1);
        }
        points[2 * table.length] = 1; // Closed along the bottom, through (1, 0) and (0, 0).
        return Shape2.polygon(points);
    }
}
