package dev.footwork.tiles;

/** Looks ahead of a walker by walking a stand-in there, so that the answer is what walking would find. */
final class Scout {
    private final Body2 standIn;
    private final Mover mover;
    private final Sweeper sweeper;
    private final double toe;

    Scout(World2 world) {
        standIn = new Body2(world, 1, 1);
        mover = world.mover;
        sweeper = world.sweeper;
        toe = 4 * world.terrain.tolerance;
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
