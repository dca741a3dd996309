package dev.footwork.tas.glide;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Fixed;
import dev.footwork.tas.scan.Spot;

/** Where vanilla draws the upright edge of a wall at 320 by 200, with the view at full width. */
final class Screen {
    static final int WIDTH = 320;

    private static final int CENTRE = WIDTH / 2 * UNIT;
    /** The table of tangents covers half a turn, from the right of the view to its left. */
    private static final int TANGENTS = Angles.STEPS / 2;

    private static final int FOCAL_LENGTH = Fixed.div(CENTRE, tangent(TANGENTS * 3 / 4));
    private static final int HALF_VIEW = halfView();

    private Screen() {}

    /** The number of pixel columns to the left of the edge at {@code corner}: from 0 to 320. */
    static int column(Spot eye, int facing, Spot corner) {
        int left = Angles.bearing(corner.x() - eye.x(), corner.y() - eye.y()) - facing;
        int clipped = Math.max(-HALF_VIEW, Math.min(HALF_VIEW, left));
        return columnOfStep((clipped + Angles.DEG_90) >>> Angles.TO_INDEX);
    }

    private static int columnOfStep(int step) {
        int column = (CENTRE - Fixed.mul(tangent(step), FOCAL_LENGTH) + UNIT - 1) >> Fixed.BITS;
        return Math.max(0, Math.min(WIDTH, column));
    }

    private static int halfView() {
        int step = TANGENTS / 2;
        while (columnOfStep(step) > 0) {
            step++;
        }
        return (step << Angles.TO_INDEX) - Angles.DEG_90;
    }

    /** Sampled half a step late, as the sines are. That is why the left post shows before the centre. */
    private static int tangent(int step) {
        return (int) (UNIT * StrictMath.tan((step - TANGENTS / 2.0 + 0.5) * 2 * Math.PI / Angles.STEPS));
    }
}
