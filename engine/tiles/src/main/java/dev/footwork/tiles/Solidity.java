package dev.footwork.tiles;

/** How a shape treats a body. */
public enum Solidity {
    /** Blocks from every side. */
    SOLID,
    /** Blocks only a body that comes from above its top. */
    ONE_WAY,
    /** Can be climbed. Where no ladder goes on above it, its top is a one-way floor. */
    LADDER,
    /** Blocks nothing. Its {@link Surface2} acts on a character inside: water, wind, the game's own data. */
    ZONE
}
