package dev.footwork.tas.tricks;

import dev.footwork.doom.space.Line;

/**
 * Where a point lies from a line, raw 16.16.
 *
 * @param along from the line's start towards its end, which seen from the front is left to right
 * @param inFront from the line's plane; negative behind it
 * @param length of the line
 */
record Bearing(double along, double inFront, double length) {
    static Bearing of(Point point, Line line) {
        double length = StrictMath.hypot(line.dx, line.dy);
        double x = (double) point.x() - line.x;
        double y = (double) point.y() - line.y;
        return new Bearing((x * line.dx + y * line.dy) / length, (x * line.dy - y * line.dx) / length, length);
    }

    /** How far the point is beyond the nearer end; not above 0 beside the line. */
    double beyondEnd() {
        return Math.max(-along, along - length);
    }
}
