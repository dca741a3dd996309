package dev.footwork.tiles;

import org.jspecify.annotations.Nullable;

/** Moves a box in a straight line until something blocks it. This is where one-way floors and ladder tops get their rules. */
final class Sweeper {
    /** A long move looks at the map in stretches of this many tiles, not at its whole bounding box. */
    private static final double STRETCH_IN_TILES = 8;

    final Hit2 hit = new Hit2();

    /** False makes one-way floors and ladder tops block nothing. */
    boolean oneWays = true;
    /** The side of a one-way floor blocks if its top is at most this far above the feet, so that it is stepped on. */
    double oneWayLip;

    @Nullable
    Platform2 ignored;

    private final Terrain terrain;
    private final Nearby nearby;
    private final Nearby joints;
    private final Clip clip;
    private final double tolerance;
    private @Nullable DropThrough drop;
    private double halfWidth;
    private double height;

    // The sweep under way.
    private double x;
    private double y;
    private double dx;
    private double dy;
    private double earliest;
    private double offCentre;

    Sweeper(Terrain terrain) {
        this.terrain = terrain;
        tolerance = terrain.tolerance;
        nearby = new Nearby(terrain);
        joints = new Nearby(terrain);
        clip = new Clip(tolerance);
    }

    /** Sets the box for the next sweeps, and puts every option back to its default. */
    void use(double width, double newHeight, @Nullable DropThrough newDrop) {
        halfWidth = width / 2;
        height = newHeight;
        drop = newDrop;
        oneWays = true;
        oneWayLip = 0;
        ignored = null;
    }

    /** Whether anything blocks the move. Either way {@link #hit} holds where the box ends. */
    boolean sweep(double fromX, double fromY, double byX, double byY) {
        begin(fromX, fromY, byX, byY);
        double stretch = STRETCH_IN_TILES * terrain.tileSize;
        double length = Math.min(Math.abs(dx), Math.abs(dy));
        if (length <= stretch) {
            testStretch(0, 1);
        } else {
            testInStretches(Math.max(stretch / length, 0x1p-16));
        }
        return earliest <= 1;
    }

    boolean sweepAgainst(Platform2 platform, double fromX, double fromY, double byX, double byY) {
        begin(fromX, fromY, byX, byY);
        nearby.gatherOnly(platform);
        testNearby();
        return earliest <= 1;
    }

    private void begin(double fromX, double fromY, double byX, double byY) {
        x = fromX;
        y = fromY;
        dx = byX;
        dy = byY;
        earliest = Double.POSITIVE_INFINITY;
        hit.fraction = 1;
        hit.x = x + dx;
        hit.y = y + dy;
    }

    private void testInStretches(double share) {
        for (double from = 0; from < 1 && earliest > from; from += share) {
            testStretch(from, Math.min(1, from + share));
        }
    }

    private void testStretch(double from, double to) {
        double margin = tolerance / 2; // Leaves out the floor that the box only rests on.
        nearby.gather(
                x + dx * (dx < 0 ? to : from) - halfWidth + margin,
                y + dy * (dy < 0 ? to : from) + margin,
                x + dx * (dx < 0 ? from : to) + halfWidth - margin,
                y + dy * (dy < 0 ? from : to) + height - margin);
        testNearby();
    }

    private void testNearby() {
        for (int i = 0; i < nearby.count; i++) {
            Piece piece = nearby.pieces[i];
            double localX = x - nearby.x[i];
            double localY = y - nearby.y[i];
            if (piece.solidity == Solidity.ZONE
                    || !clip.enters(piece, localX - halfWidth, localY, localX + halfWidth, localY + height, dx, dy)
                    || clip.enter > earliest) {
                continue;
            }
            // Of two floors at one height, the one under the middle of the feet gives the surface; on a tie, the
            // special one.
            double distance = Math.max(piece.left - localX, localX - piece.right);
            boolean nearer = distance < offCentre - tolerance
                    || (distance < offCentre + tolerance && terrain.palette.idOf(hit.surface) == 0);
            if ((clip.enter < earliest || nearer) && blocks(i, localX, localY)) {
                earliest = clip.enter;
                offCentre = distance;
                record(i);
            }
        }
    }

    private boolean blocks(int index, double localX, double localY) {
        Piece piece = nearby.pieces[index];
        Platform2 platform = nearby.platforms[index];
        if (platform != null && platform == ignored) {
            return false;
        }
        if (piece.solidity == Solidity.SOLID) {
            return true;
        }
        if (!oneWays || clip.normalY < 0) {
            return false;
        }
        if (clip.normalY == 0) {
            double lip = piece.topAt(localX) - localY;
            return piece.solidity == Solidity.ONE_WAY && lip > 0 && lip <= oneWayLip;
        }
        if (drop != null && drop.passes(platform, x + dx * clip.enter, y + dy * clip.enter)) {
            return false;
        }
        return piece.solidity == Solidity.LADDER
                ? !ladderGoesOn(index, localX + dx * clip.enter)
                : clip.normalX != 0 || piece.topNormalX == 0 || !slopeGoesOn(index);
    }

    /** The high corner of a one-way slope is no ledge if the next piece rises on from it: the box is under that one. */
    private boolean slopeGoesOn(int index) {
        Piece piece = nearby.pieces[index];
        boolean risesRight = piece.topNormalX < 0;
        double cornerX = nearby.x[index] + (risesRight ? piece.right : piece.left);
        double cornerY = nearby.y[index] + piece.top;
        double near = 4 * tolerance;
        joints.gather(cornerX - near, cornerY - near, cornerX + near, cornerY + near);
        for (int i = 0; i < joints.count; i++) {
            Piece next = joints.pieces[i];
            double footX = joints.x[i] + (risesRight ? next.left : next.right);
            double footY = joints.y[i] + (risesRight ? next.topLeft : next.topRight);
            if (next.solidity == Solidity.ONE_WAY
                    && next.topNormalX * piece.topNormalX > 0
                    && Math.abs(footX - cornerX) <= near
                    && Math.abs(footY - cornerY) <= near) {
                return true;
            }
        }
        return false;
    }

    private boolean ladderGoesOn(int index, double localX) {
        Piece piece = nearby.pieces[index];
        double near = 4 * tolerance;
        double nearest = Math.max(piece.left, Math.min(piece.right, localX));
        double atX = nearby.x[index] + nearest;
        double atY = nearby.y[index] + piece.topAt(nearest) + near;
        joints.gather(atX - near, atY, atX + near, atY + near);
        for (int i = 0; i < joints.count; i++) {
            if (joints.pieces[i].solidity == Solidity.LADDER
                    && joints.depth(i, atX - near, atY, atX + near, atY + near) > 0) {
                return true;
            }
        }
        return false;
    }

    private void record(int index) {
        Piece piece = nearby.pieces[index];
        double originX = nearby.x[index];
        double originY = nearby.y[index];
        double normalX = clip.normalX;
        double normalY = clip.normalY;
        hit.fraction = Math.max(0, clip.gap / -(normalX * dx + normalY * dy));
        hit.x = x + dx * hit.fraction;
        hit.y = y + dy * hit.fraction;
        // Ends exactly on the line, so that rounding cannot add up to sinking in.
        if (normalY == 0) {
            hit.x = normalX > 0 ? originX + piece.right + halfWidth : originX + piece.left - halfWidth;
        } else if (normalX == 0) {
            hit.y = normalY > 0 ? originY + piece.top : originY + piece.bottom - height;
        } else if (clip.gap < -tolerance / 16) {
            hit.x -= normalX * clip.gap;
            hit.y -= normalY * clip.gap;
        }
        hit.normalX = normalX;
        hit.normalY = normalY;
        hit.solidity = piece.solidity;
        hit.surface = piece.surface;
        hit.platform = nearby.platforms[index];
        hit.summit = originY + piece.top;
        hit.lip = originY + piece.topAt(hit.x - originX);
    }
}
