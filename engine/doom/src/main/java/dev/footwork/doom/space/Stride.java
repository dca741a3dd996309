package dev.footwork.doom.space;

import static dev.footwork.doom.space.Fixed.UNIT;
import static dev.footwork.doom.space.Fixed.mul;

/**
 * One tic's horizontal move: the split, the slide along a wall, and the fallback. Nearly every movement trick is a
 * consequence of this class. A subclass says what a try meets: the whole game, or a small part of it for a search.
 *
 * @param <B> what moves
 */
public abstract class Stride<B extends Body> {
    /** Above this on either axis a move is made in two halves. Negative momentum never splits it. */
    public static final int SPLIT_ABOVE = Physics.MAX_MOMENTUM / 2;

    /** The part of a move that a slide stays short of the wall. */
    public static final int WALL_MARGIN = 2048;

    private static final int SLIDE_ROUNDS = 2;
    private static final int NO_WALL = UNIT + 1;

    private final Terrain terrain;
    private final Ray ray;
    private int wallFraction;
    private int wall;

    protected Stride(Terrain terrain, Ray ray) {
        this.terrain = terrain;
        this.ray = ray;
    }

    /** Moves the body to a place if it can be there. Vanilla: P_TryMove. */
    protected abstract boolean tryMove(B body, int x, int y);

    /** Answers a refused part of the move, and returns whether the body still exists. */
    protected abstract boolean refused(B body);

    /** Told when a slide has found a wall, {@code fraction} of the momentum away. */
    protected void foundWall(B body, Line line, int fraction) {}

    /** Told when a slide gives up and tries each axis alone. */
    protected void fallingBack(B body) {}

    /** Moves a body by its momentum, and returns whether it still exists. Vanilla: P_XYMovement, before friction. */
    protected final boolean move(B body) {
        int dx = Physics.capped(body.momX());
        int dy = Physics.capped(body.momY());
        body.setMomentum(dx, dy);
        boolean split = dx > SPLIT_ABOVE || dy > SPLIT_ABOVE;
        int partX = split ? dx / 2 : dx;
        int partY = split ? dy / 2 : dy;
        for (int parts = split ? 2 : 1; parts > 0; parts--) {
            if (!tryMove(body, body.x() + partX, body.y() + partY) && !refused(body)) {
                return false;
            }
            // The second half is made whatever became of the first, and it rounds the other way.
            partX = dx >> 1;
            partY = dy >> 1;
        }
        return true;
    }

    /** Slides with the whole momentum, even after half a move: that is wall running. Vanilla: P_SlideMove. */
    protected final void slide(B body) {
        for (int round = 0; round < SLIDE_ROUNDS && findWall(body); round++) {
            Line line = terrain.level.lines[wall];
            int approach = wallFraction - WALL_MARGIN;
            int rest = UNIT - wallFraction;
            foundWall(body, line, wallFraction);
            if (approach > 0
                    && !tryMove(body, body.x() + mul(body.momX(), approach), body.y() + mul(body.momY(), approach))) {
                break;
            }
            if (rest == 0) {
                return;
            }
            layAlong(line, body, mul(body.momX(), rest), mul(body.momY(), rest));
            if (tryMove(body, body.x() + body.momX(), body.y() + body.momY())) {
                return;
            }
        }
        // The momentum stays as it is, which thingruns, door boosts and the .000000 trick all use.
        fallingBack(body);
        if (!tryMove(body, body.x(), body.y() + body.momY())) {
            tryMove(body, body.x() + body.momX(), body.y());
        }
    }

    /** Casts the momentum from the leading corner and its two neighbours. */
    private boolean findWall(B body) {
        int leadX = body.momX() > 0 ? body.radius() : -body.radius();
        int leadY = body.momY() > 0 ? body.radius() : -body.radius();
        wallFraction = NO_WALL;
        for (int corner = 0; corner < 3; corner++) {
            int x = body.x() + (corner == 1 ? -leadX : leadX);
            int y = body.y() + (corner == 2 ? -leadY : leadY);
            ray.cast(x, y, x + body.momX(), y + body.momY());
            while (ray.advance() && ray.fraction() < wallFraction) {
                if (terrain.stopsSlide(ray.line(), body)) {
                    wallFraction = ray.fraction();
                    wall = ray.line().index;
                }
            }
        }
        return wallFraction != NO_WALL;
    }

    /** Along a sloped wall the speed comes from a rough length, so it can grow: that is the void glide. */
    private static void layAlong(Line line, Body body, int dx, int dy) {
        if (line.isAxisParallel()) {
            body.setMomentum(line.dx == 0 ? 0 : dx, line.dx == 0 ? dy : 0);
            return;
        }
        int wallBearing = line.isBehind(body.x(), body.y()) ? line.bearing + Angles.DEG_180 : line.bearing;
        int between = Angles.bearing(dx, dy) - wallBearing;
        if (Angles.exceeds(between, Angles.DEG_180)) {
            between += Angles.DEG_180;
        }
        int length = mul(Fixed.roughLength(dx, dy), Angles.cos(between));
        body.setMomentum(mul(length, Angles.cos(wallBearing)), mul(length, Angles.sin(wallBearing)));
    }
}
