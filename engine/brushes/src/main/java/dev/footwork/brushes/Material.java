package dev.footwork.brushes;

/** What a brush or a patch is to a player. */
public enum Material {
    SOLID,
    /** Solid, without friction. */
    SLICK,
    /** Solid, and can be climbed. */
    LADDER,
    /** An invisible wall, which stops players and nothing else. */
    CLIP,
    WATER,
    SLIME,
    LAVA;

    public boolean isLiquid() {
        return this == WATER || this == SLIME || this == LAVA;
    }
}
