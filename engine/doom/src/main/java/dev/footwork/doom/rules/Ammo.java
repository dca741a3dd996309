package dev.footwork.doom.rules;

/**
 * One kind of ammunition.
 *
 * @param limit the most that can be carried without a backpack
 * @param smallPack what a clip, or its like, holds
 */
public record Ammo(int limit, int smallPack) {
    public static final int BULLETS = 0;
    public static final int SHELLS = 1;
    public static final int CELLS = 2;
    public static final int ROCKETS = 3;
    public static final int KINDS = 4;
    /** The number that patches use for a weapon that needs none. */
    public static final int NONE = 5;
}
