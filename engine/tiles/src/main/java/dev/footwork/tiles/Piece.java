package dev.footwork.tiles;

import dev.footwork.core.PortableMath;

/**
 * A trapezoid with upright sides: the only thing that a body ever collides with. Tiles, height tables, concave
 * polygons and lines are all cut into these, so one sweep serves them all. It may have no width or no thickness.
 */
final class Piece {
    final double left;
    final double right;
    final double topLeft;
    final double topRight;
    final double bottomLeft;
    final double bottomRight;
    final double top;
    final double bottom;
    final Solidity solidity;
    final Surface2 surface;

    // Outward unit normals of the two edges that may slant.
    final double topNormalX;
    final double topNormalY;
    final double bottomNormalX;
    final double bottomNormalY;

    /** A straight edge, by its heights at the piece's two sides. */
    record Edge(double left, double right) {}

    Piece(double left, double right, Edge lower, Edge upper, Solidity solidity, Surface2 surface) {
        this.left = left;
        this.right = right;
        this.solidity = solidity;
        this.surface = surface;
        topLeft = upper.left();
        topRight = upper.right();
        bottomLeft = lower.left();
        bottomRight = lower.right();
        top = Math.max(topLeft, topRight);
        bottom = Math.min(bottomLeft, bottomRight);

        double width = right - left;
        double topLength = PortableMath.length(width, topRight - topLeft);
        topNormalX = width == 0 ? 0 : (topLeft - topRight) / topLength;
        topNormalY = width == 0 ? 1 : width / topLength;
        double bottomLength = PortableMath.length(width, bottomRight - bottomLeft);
        bottomNormalX = width == 0 ? 0 : (bottomRight - bottomLeft) / bottomLength;
        bottomNormalY = width == 0 ? -1 : -width / bottomLength;
    }

    static Piece solid(double left, double right, Edge lower, Edge upper) {
        return new Piece(left, right, lower, upper, Solidity.SOLID, Surface2.NORMAL);
    }

    Piece as(Solidity newSolidity, Surface2 newSurface) {
        var lower = new Edge(bottomLeft, bottomRight);
        return new Piece(left, right, lower, new Edge(topLeft, topRight), newSolidity, newSurface);
    }

    /** Scales about the origin, then shifts. A negative scale mirrors. */
    Piece transformed(double scaleX, double scaleY, double shiftX, double shiftY) {
        Edge first = edge(bottomLeft * scaleY + shiftY, bottomRight * scaleY + shiftY, scaleX < 0);
        Edge second = edge(topLeft * scaleY + shiftY, topRight * scaleY + shiftY, scaleX < 0);
        double a = left * scaleX + shiftX;
        double b = right * scaleX + shiftX;
        return scaleY < 0
                ? new Piece(Math.min(a, b), Math.max(a, b), second, first, solidity, surface)
                : new Piece(Math.min(a, b), Math.max(a, b), first, second, solidity, surface);
    }

    /** The height of the top edge at {@code x}, or at the nearer side if {@code x} is beside the piece. */
    double topAt(double x) {
        if (x <= left) {
            return topLeft;
        }
        return x >= right ? topRight : topLeft + (topRight - topLeft) * (x - left) / (right - left);
    }

    /** How far a box's lower corners are above the line of the top edge, along its normal. */
    double gapAbove(double boxLeft, double boxRight, double boxBottom) {
        return topNormalX * ((topNormalX > 0 ? boxLeft : boxRight) - left) + topNormalY * (boxBottom - topLeft);
    }

    /** How far a box's upper corners are below the line of the bottom edge, along its normal. */
    double gapBelow(double boxLeft, double boxRight, double boxTop) {
        return bottomNormalX * ((bottomNormalX > 0 ? boxLeft : boxRight) - left)
                + bottomNormalY * (boxTop - bottomLeft);
    }

    /** The least distance that would part a box from this piece; negative if they are apart. */
    double depth(double boxLeft, double boxBottom, double boxRight, double boxTop) {
        double sideways = Math.min(boxRight - left, right - boxLeft);
        double upright = Math.min(top - boxBottom, boxTop - bottom);
        double slanted = Math.max(gapAbove(boxLeft, boxRight, boxBottom), gapBelow(boxLeft, boxRight, boxTop));
        return Math.min(Math.min(sideways, upright), -slanted);
    }

    void outline(double x, double y, Outlines out) {
        out.trapezoid(solidity, surface, new double[] {
            x + left, y + bottomLeft, x + right, y + bottomRight, x + right, y + topRight, x + left, y + topLeft
        });
    }

    private static Edge edge(double left, double right, boolean mirrored) {
        return mirrored ? new Edge(right, left) : new Edge(left, right);
    }
}
