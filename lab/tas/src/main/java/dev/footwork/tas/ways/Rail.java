package dev.footwork.tas.ways;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.space.Body;
import dev.footwork.doom.space.Line;
import java.util.ArrayList;
import java.util.List;

/**
 * A value of x or of y that is worth landing on to the last bit, such as the centre line of a gap. Random inputs hit one
 * about once in 100,000 tries, so a search solves for them.
 *
 * @param at raw 16.16
 * @param spread how far from {@code at} will do as well, raw; negative for west or south
 */
public record Rail(boolean fixesX, int at, int spread) {
    /** The slide measures in steps of this, which decides what a move along a wall does. */
    private static final int RAY_STEP = 256;

    private static final int GENTLE_PUSH = UNIT / 16;

    /**
     * For hugging a wall: touching it, a hair from it, and aiming a little into it.
     *
     * @param touching where the player's centre is when its box touches the wall
     * @param away 1 if the player is east or north of the wall, and otherwise -1
     */
    public static List<Rail> hugging(boolean fixesX, int touching, int away) {
        return List.of(
                new Rail(fixesX, touching, 0),
                new Rail(fixesX, touching + away, away * RAY_STEP),
                new Rail(fixesX, touching - away, -away * GENTLE_PUSH));
    }

    /** For hugging the side walls at both ends of a door. None if it is not along an axis. */
    public static List<Rail> jambsOf(Line door, int radius) {
        if (!door.isAxisParallel()) {
            return List.of();
        }
        boolean fixesX = door.dy == 0;
        List<Rail> rails = new ArrayList<>(hugging(fixesX, (fixesX ? door.left : door.bottom) + radius, 1));
        rails.addAll(hugging(fixesX, (fixesX ? door.right : door.top) - radius, -1));
        return rails;
    }

    public boolean carries(Body body) {
        long off = (long) placeOf(body) - at;
        return off >= Math.min(0, spread) && off <= Math.max(0, spread);
    }

    public int placeOf(Body body) {
        return fixesX ? body.x() : body.y();
    }

    public int momentumOf(Body body) {
        return fixesX ? body.momX() : body.momY();
    }
}
