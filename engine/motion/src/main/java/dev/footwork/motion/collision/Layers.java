package dev.footwork.motion.collision;

/** Layers are the bits of an {@code int}. A query sees a collider if its mask shares a bit with the collider's layers. */
public final class Layers {
    public static final int NONE = 0;
    /** Where a new collider is. */
    public static final int LEVEL = 1;
    /** Where a new character is. All higher bits are the game's. */
    public static final int CHARACTERS = 2;

    public static final int ALL = -1;

    private Layers() {}
}
