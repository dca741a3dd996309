package dev.footwork.tiles;

/**
 * When a moving box enters one piece.
 *
 * <p>A box overlaps a piece exactly when it is behind each of six lines: the piece's bounds and its two slanted edges.
 * So the box enters at the last time that it crosses one of them inwards, unless it has left through another by then.
 *
 * <p>Those times are taken with every line moved inwards by the tolerance. That is what removes seams. A box that runs
 * along a floor, or up a slope past the corner of the block under the next tile, only grazes that piece and never
 * enters its shrunken form. The box is then stopped on the true line, so it rests on surfaces with no gap.
 */
final class Clip {
    /** The time of entry into the shrunken piece, as a share of the move. */
    double enter;
    /** The line of entry, and how far the box starts from it. */
    double normalX;

    double normalY;
    double gap;

    private final double tolerance;
    private double leave;

    Clip(double tolerance) {
        this.tolerance = tolerance;
    }

    /** Whether the box, given relative to the piece's origin, enters it. One that starts well inside does not. */
    boolean enters(Piece piece, double left, double bottom, double right, double top, double dx, double dy) {
        enter = Double.NEGATIVE_INFINITY;
        leave = Double.POSITIVE_INFINITY;
        gap = Double.NEGATIVE_INFINITY;
        if (!crosses(bottom - piece.top, 0, 1, dy)
                || !crosses(piece.left - right, -1, 0, -dx)
                || !crosses(left - piece.right, 1, 0, dx)
                || !crosses(piece.bottom - top, 0, -1, -dy)) {
            return false;
        }
        if (piece.topNormalX != 0
                && !crossesSlant(piece.gapAbove(left, right, bottom), piece.topNormalX, piece.topNormalY, dx, dy)) {
            return false;
        }
        if (piece.bottomNormalX != 0
                && !crossesSlant(piece.gapBelow(left, right, top), piece.bottomNormalX, piece.bottomNormalY, dx, dy)) {
            return false;
        }
        return enter < leave && enter <= 1 && leave > 0 && gap > -3 * tolerance;
    }

    private boolean crossesSlant(double distance, double lineX, double lineY, double dx, double dy) {
        return crosses(distance, lineX, lineY, lineX * dx + lineY * dy);
    }

    /** Narrows the time spent behind all lines by one more line; false if the box stays in front of it. */
    private boolean crosses(double distance, double lineX, double lineY, double rate) {
        double shrunken = distance + tolerance;
        if (rate < 0) {
            double time = shrunken / -rate;
            if (time > enter) {
                enter = time;
                normalX = lineX;
                normalY = lineY;
                gap = distance;
            }
            return time <= 1;
        }
        if (shrunken >= 0) {
            return false;
        }
        if (rate > 0) {
            leave = Math.min(leave, -shrunken / rate);
        }
        return true;
    }
}
