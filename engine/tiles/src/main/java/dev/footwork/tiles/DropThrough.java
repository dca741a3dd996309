package dev.footwork.tiles;

import dev.footwork.core.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * The one-way floor that a body is dropping through. It is remembered as a line, not by a timer, so a body that runs
 * down a slope as it drops does not land on it again, and a floor just below still catches it.
 */
final class DropThrough {
    private static final double THICKNESS_IN_TILES = 0.25;

    private final Terrain terrain;
    private boolean active;
    private double fromX;
    private double fromY;
    private double gradient;
    private @Nullable Platform2 platform;

    DropThrough(Terrain terrain) {
        this.terrain = terrain;
    }

    void start(Body2 body) {
        active = true;
        fromX = body.x;
        fromY = body.y;
        gradient = -body.groundNormalX / body.groundNormalY;
        platform = body.platform;
    }

    void end() {
        if (active) {
            active = false;
            fromX = 0;
            fromY = 0;
            gradient = 0;
            platform = null;
        }
    }

    /** Whether a one-way floor that would stop the feet at this point is the one being passed. */
    boolean passes(@Nullable Platform2 owner, double x, double y) {
        if (!active || owner != platform) {
            return false;
        }
        return owner != null || Math.abs(fromY + gradient * (x - fromX) - y) < THICKNESS_IN_TILES * terrain.tileSize;
    }

    void writeState(Snapshot out) {
        out.putBoolean(active);
        out.putDouble(fromX);
        out.putDouble(fromY);
        out.putDouble(gradient);
        terrain.writePlatform(platform, out);
    }

    void readState(Snapshot in) {
        active = in.getBoolean();
        fromX = in.getDouble();
        fromY = in.getDouble();
        gradient = in.getDouble();
        platform = terrain.readPlatform(in);
    }
}
