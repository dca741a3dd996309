package dev.footwork.quake.world;

import dev.footwork.brushes.Material;

/** The bits of {@link Collision#contents}. Empty space has none. */
public final class Contents {
    public static final int SOLID = 1;
    /** An invisible wall. */
    public static final int CLIP = 2;

    public static final int WATER = 4;
    public static final int SLIME = 8;
    public static final int LAVA = 16;
    /** Something that neither blocks nor wets, such as fog. It still forbids Quake III's water jump. */
    public static final int OTHER = 32;

    public static final int BLOCKING = SOLID | CLIP;
    public static final int LIQUID = WATER | SLIME | LAVA;

    private Contents() {}

    static int of(Material material) {
        return switch (material) {
            case SOLID, SLICK, LADDER -> SOLID;
            case CLIP -> CLIP;
            case WATER -> WATER;
            case SLIME -> SLIME;
            case LAVA -> LAVA;
        };
    }

    /** The material of contents that block or wet. */
    static Material materialOf(int contents) {
        if ((contents & BLOCKING) != 0) {
            return (contents & SOLID) != 0 ? Material.SOLID : Material.CLIP;
        }
        if ((contents & LAVA) != 0) {
            return Material.LAVA;
        }
        return (contents & SLIME) != 0 ? Material.SLIME : Material.WATER;
    }
}
