package dev.footwork.tiles;

/** Looks ahead of a walker by walking a stand-in there, so that the answer is what walking would find. */
final class Scout {
    /** A drop that is less than a stride's worth of slope passes for one, so strides are short. */
    private static final int STRIDES_PER_TILE = 16;

    private final Body2 standIn;
    private final Mover mover;
    private final Sweeper sweeper;
    private final double toe;
    private final double tileSize;

    Scout(World2 world) {
        standIn = new Body2(world, 1, 1);
        mover = world.mover;
        sweeper = world.sweeper;
        tileSize = world.terrain.tileSize;
        toe = 4 * world.terrain.tolerance;
    }

    /** The x at which the ground ends on one side, 1 or -1: a box falls when its rear has passed that place. */
    double endOfGround(Body2 body, int side) {
        double furthest = body.x + side * (body.width / 2 + tileSize);
        double rearToMiddle = side * body.width / 2;
        double stride = side * Math.max(tileSize, body.width) / STRIDES_PER_TILE;
        standIn.becomeLike(body);
        while (Math.abs(stride) > toe / 4) {
            double x = standIn.x;
            double y = standIn.y;
            mover.move(standIn, stride, 0);
            if (!standIn.grounded) {
                standIn.x = x;
                standIn.y = y;
                standIn.grounded = true;
                stride /= 2;
            } else if (standIn.wall != 0 || (standIn.x - rearToMiddle - furthest) * side >= 0) {
                return furthest;
            } else if (standIn.x == x) {
                break; // So far from the origin that the stride is lost in rounding.
            }
        }
        return standIn.x - rearToMiddle;
    }

    boolean groundAhead(Body2 body, double distance) {
        if (!body.grounded) {
            return false;
        }
        standIn.becomeLike(body);
        mover.move(standIn, distance, 0);
        if (!standIn.grounded || standIn.wall != 0) {
            return standIn.grounded;
        }
        // Downhill, a box rests on its rear corner and its front hangs over the slope.
        double front = standIn.x + Math.copySign(body.width / 2 - toe, distance);
        sweeper.use(toe, toe, null);
        return sweeper.sweep(front, standIn.y, 0, -body.width * body.steepestGradient - body.stepHeight - toe)
                && body.canStandOn(sweeper.hit.normalY)
                && followsOn(body, front, sweeper.hit.y);
    }

    /** Tells ground that slopes away from a drop of the same depth: only the first is as high as its slope predicts. */
    private boolean followsOn(Body2 body, double front, double frontY) {
        int samples = 8;
        double spacing = 2 * (standIn.x - front) / samples;
        double allowed = Math.abs(spacing) * body.steepestGradient + body.stepHeight + toe;
        double lastY = frontY;
        for (int i = 1; i <= samples && standIn.y - lastY > allowed; i++) {
            if (!sweeper.sweep(front + i * spacing, standIn.y, 0, lastY - allowed - standIn.y)
                    || sweeper.hit.y - lastY > allowed) {
                return false;
            }
            lastY = sweeper.hit.y;
        }
        return true;
    }
}
