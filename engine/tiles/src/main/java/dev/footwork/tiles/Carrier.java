package dev.footwork.tiles;

import java.util.List;

/** Lets the platforms, which have just moved, carry, push and crush a body. */
final class Carrier {
    private static final int MAX_PUSHES = 4;

    private final List<Platform2> platforms;
    private final Sweeper sweeper;
    private final Mover mover;
    private final Overlaps overlaps;

    Carrier(Terrain terrain, Sweeper sweeper, Mover mover, Overlaps overlaps) {
        platforms = terrain.platforms;
        this.sweeper = sweeper;
        this.mover = mover;
        this.overlaps = overlaps;
    }

    void apply(Body2 body) {
        double startX = body.x;
        double startY = body.y;
        Platform2 ridden = body.platform;
        if (ridden != null && ridden.moved()) {
            mover.shove(body, ridden, ridden.movedX, ridden.movedY);
        }
        for (int i = 0; i < platforms.size(); i++) {
            Platform2 platform = platforms.get(i);
            if (platform.moved()) {
                push(body, platform, startX + platform.movedX, startY + platform.movedY);
            }
        }
        if (body.grounded && body.x != startX) {
            mover.settle(body, Math.abs(body.x - startX) * body.steepestGradient);
        }
        body.crusher = overlaps.platformAround(body);
    }

    /**
     * Seen from the platform, the body has moved from ({@code fromX}, {@code fromY}) to where it is. Whatever of that
     * move is blocked, the platform must push it by.
     */
    private void push(Body2 body, Platform2 platform, double fromX, double fromY) {
        if (!platform.reaches(
                Math.min(fromX, body.x) - body.width / 2,
                Math.min(fromY, body.y),
                Math.max(fromX, body.x) + body.width / 2,
                Math.max(fromY, body.y) + body.height)) {
            return;
        }
        Hit2 hit = sweeper.hit;
        for (int pushes = 0; pushes < MAX_PUSHES; pushes++) {
            mover.aim(body);
            if (!sweeper.sweepAgainst(platform, fromX, fromY, body.x - fromX, body.y - fromY)) {
                return;
            }
            double depth = (hit.x - body.x) * hit.normalX + (hit.y - body.y) * hit.normalY;
            boolean lifts = !body.topDown && body.canStandOn(hit.normalY);
            if (lifts || Math.abs(hit.normalY) > Math.abs(hit.normalX)) {
                mover.shove(body, platform, 0, depth / hit.normalY);
            } else {
                mover.shove(body, platform, depth / hit.normalX, 0);
            }
            if (lifts) {
                mover.settle(body, 0);
            }
        }
    }
}
