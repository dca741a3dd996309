package dev.footwork.tiles;

import org.jspecify.annotations.Nullable;

/** Where a ray or a moving box stopped. The caller owns it, and each query overwrites it. */
public final class Hit2 {
    double fraction = 1;
    double x;
    double y;
    double normalX;
    double normalY;
    Solidity solidity = Solidity.SOLID;
    Surface2 surface = Surface2.NORMAL;

    @Nullable
    Platform2 platform;

    /** The height of the highest point of the piece that was hit. */
    double summit;
    /** The height of that piece's top on the side that faces the box. */
    double lip;

    public Hit2() {}

    /** The share of the move that was free, from 0 to 1. */
    public double fraction() {
        return fraction;
    }

    /** The point that a ray hit, or the middle of the feet of a box where it stopped. */
    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** The unit normal, pointing away from what was hit. */
    public double normalX() {
        return normalX;
    }

    public double normalY() {
        return normalY;
    }

    public Solidity solidity() {
        return solidity;
    }

    public Surface2 surface() {
        return surface;
    }

    /** The platform that was hit, or null for the map. */
    public @Nullable Platform2 platform() {
        return platform;
    }

    void copyFrom(Hit2 other) {
        fraction = other.fraction;
        x = other.x;
        y = other.y;
        normalX = other.normalX;
        normalY = other.normalY;
        solidity = other.solidity;
        surface = other.surface;
        platform = other.platform;
        summit = other.summit;
        lip = other.lip;
    }
}
