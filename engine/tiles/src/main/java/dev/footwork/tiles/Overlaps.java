package dev.footwork.tiles;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a box at rest is inside of, and the way out. */
final class Overlaps {
    static final Predicate<Surface2> ANY = surface -> true;

    private static final int MAX_PIECES_TO_CROSS = 32;

    private final Nearby nearby;
    private final double slack;

    Overlaps(Terrain terrain) {
        nearby = new Nearby(terrain);
        slack = 2 * terrain.tolerance;
    }

    /** The first piece of a kind that a box overlaps, or null. */
    @Nullable
    Piece find(Solidity solidity, double x, double y, double width, double height, Predicate<Surface2> wanted) {
        double left = x - width / 2;
        double right = x + width / 2;
        nearby.gather(left, y, right, y + height);
        for (int i = 0; i < nearby.count; i++) {
            if (nearby.pieces[i].solidity == solidity
                    && nearby.depth(i, left, y, right, y + height) > slack
                    && wanted.test(nearby.pieces[i].surface)) {
                return nearby.pieces[i];
            }
        }
        return null;
    }

    boolean isFree(double x, double y, double width, double height) {
        return find(Solidity.SOLID, x, y, width, height, ANY) == null;
    }

    /** A solid platform that the body is inside of, or null. */
    @Nullable
    Platform2 platformAround(Body2 body) {
        nearby.gather(body.left(), body.y, body.right(), body.top());
        for (int i = 0; i < nearby.count; i++) {
            if (nearby.platforms[i] != null
                    && nearby.pieces[i].solidity == Solidity.SOLID
                    && nearby.depth(i, body.left(), body.y, body.right(), body.top()) > slack) {
                return nearby.platforms[i];
            }
        }
        return null;
    }

    /** Adds to {@code into} every zone that holds the body's middle, and the ladders on its centre line. */
    void sense(Body2 body, Surroundings into) {
        double left = body.x - 2 * slack;
        double right = body.x + 2 * slack;
        double middle = body.y + body.height / 2;
        double underfoot = body.y - 4 * slack;
        nearby.gather(left, underfoot, right, body.top());
        for (int i = 0; i < nearby.count; i++) {
            Piece piece = nearby.pieces[i];
            if (piece.solidity == Solidity.ZONE && nearby.depth(i, left, middle, right, middle + 4 * slack) > slack) {
                into.add(piece.surface);
            } else if (piece.solidity == Solidity.LADDER) {
                into.ladder |= nearby.depth(i, left, body.y, right, body.top()) > slack;
                into.ladderUnderfoot |= nearby.depth(i, left, underfoot, right, body.y) > slack;
            }
        }
    }

    /** Moves a body out of solids by the shortest of the four straight ways; false if none is within its own size. */
    boolean escape(Body2 body) {
        double limit = Math.max(body.width, body.height);
        double up = wayOut(body, 0, 1, limit);
        double down = wayOut(body, 0, -1, limit);
        double left = wayOut(body, -1, 0, limit);
        double right = wayOut(body, 1, 0, limit);
        double shortest = Math.min(Math.min(up, down), Math.min(left, right));
        if (shortest > limit) {
            return false;
        }
        if (up <= shortest + slack) {
            body.y += up;
        } else if (down == shortest) {
            body.y -= down;
        } else {
            body.x += left == shortest ? -left : right;
        }
        return true;
    }

    private double wayOut(Body2 body, int towardsX, int towardsY, double limit) {
        double distance = 0;
        for (int crossed = 0; crossed < MAX_PIECES_TO_CROSS && distance <= limit; crossed++) {
            double left = body.left() + towardsX * distance;
            double bottom = body.y + towardsY * distance;
            nearby.gather(left, bottom, left + body.width, bottom + body.height);
            double further = 0;
            for (int i = 0; i < nearby.count; i++) {
                if (nearby.pieces[i].solidity == Solidity.SOLID
                        && nearby.depth(i, left, bottom, left + body.width, bottom + body.height) > slack) {
                    double localLeft = left - nearby.x[i];
                    double localBottom = bottom - nearby.y[i];
                    further =
                            Math.max(further, exit(nearby.pieces[i], body, localLeft, localBottom, towardsX, towardsY));
                }
            }
            if (further == 0) {
                return distance;
            }
            distance += further;
        }
        return Double.POSITIVE_INFINITY;
    }

    /** How far a box that is in a piece must go along an axis to be out of it. */
    private static double exit(Piece piece, Body2 body, double left, double bottom, int towardsX, int towardsY) {
        double right = left + body.width;
        double top = bottom + body.height;
        double sideways = towardsX > 0 ? piece.right - left : right - piece.left;
        double upright = towardsY > 0 ? piece.top - bottom : top - piece.bottom;
        double distance = towardsX != 0 ? sideways : upright;
        double topRate = piece.topNormalX * towardsX + piece.topNormalY * towardsY;
        if (topRate > 0) {
            distance = Math.min(distance, -piece.gapAbove(left, right, bottom) / topRate);
        }
        double bottomRate = piece.bottomNormalX * towardsX + piece.bottomNormalY * towardsY;
        if (bottomRate > 0) {
            distance = Math.min(distance, -piece.gapBelow(left, right, top) / bottomRate);
        }
        return distance;
    }
}
