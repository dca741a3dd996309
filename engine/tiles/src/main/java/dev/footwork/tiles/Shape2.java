package dev.footwork.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Immutable collision geometry, solid and plain until told otherwise. As a tile, a shape is drawn in the square from
 * (0, 0) to (1, 1), and {@link Tiles} has the usual ones. As a free shape or a platform it is in world units.
 */
public final class Shape2 {
    /** Nothing. Setting it as a tile clears the cell. */
    public static final Shape2 EMPTY = new Shape2(List.of());

    final List<Piece> pieces;

    private Shape2(List<Piece> pieces) {
        this.pieces = List.copyOf(pieces);
    }

    /** A rectangle, from its lower left corner. */
    public static Shape2 rectangle(double x, double y, double width, double height) {
        double right = x + Require.positive("width", width);
        double top = y + Require.positive("height", height);
        return polygon(x, y, right, y, right, top, x, top);
    }

    /** A filled polygon, convex or not, wound either way: x and y of each corner in turn. */
    public static Shape2 polygon(double... points) {
        return new Shape2(Trapezoids.ofPolygon(points));
    }

    /** A chain of lines without thickness: x and y of each point in turn. */
    public static Shape2 polyline(double... points) {
        return new Shape2(Trapezoids.ofPolyline(points));
    }

    /** The same geometry as a one-way floor. */
    public Shape2 oneWay() {
        return as(Solidity.ONE_WAY);
    }

    /** The same outline, with another solidity. */
    public Shape2 as(Solidity solidity) {
        return mapped(piece -> piece.as(solidity, piece.surface));
    }

    /** The same outline, with another surface. */
    public Shape2 with(Surface2 surface) {
        return mapped(piece -> piece.as(piece.solidity, surface));
    }

    /** Both shapes, each part as it was: a slope under water is {@code slope.plus(Tiles.WATER)}. */
    public Shape2 plus(Shape2 other) {
        List<Piece> both = new ArrayList<>(pieces);
        both.addAll(other.pieces);
        return new Shape2(both);
    }

    /** A tile mirrored left to right. */
    public Shape2 flippedX() {
        return transformed(-1, 1, 1, 0);
    }

    /** A tile turned upside down, which makes a slope a sloped ceiling. */
    public Shape2 flippedY() {
        return transformed(1, -1, 0, 1);
    }

    /** Scales about the origin, then shifts. A negative scale mirrors. */
    public Shape2 transformed(double scaleX, double scaleY, double shiftX, double shiftY) {
        Require.finite("a scale or shift", scaleX + scaleY + shiftX + shiftY);
        return mapped(piece -> piece.transformed(scaleX, scaleY, shiftX, shiftY));
    }

    public boolean isEmpty() {
        return pieces.isEmpty();
    }

    /** The rectangle round it. */
    public Rect2 bounds() {
        return Rect2.around(this::draw);
    }

    /** Hands over the convex parts into which it has been cut. */
    public void draw(Outlines out) {
        pieces.forEach(piece -> piece.outline(0, 0, out));
    }

    /** Whether it stays within the square from (0, 0) to (1, 1), as a tile must. */
    boolean fitsInTile() {
        double slack = 1e-9;
        return pieces.stream()
                .allMatch(piece ->
                        Math.min(piece.left, piece.bottom) >= -slack && Math.max(piece.right, piece.top) <= 1 + slack);
    }

    private Shape2 mapped(UnaryOperator<Piece> change) {
        return new Shape2(pieces.stream().map(change).toList());
    }
}
