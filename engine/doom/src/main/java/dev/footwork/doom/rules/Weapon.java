package dev.footwork.doom.rules;

/**
 * One row of the weapon table. The fields from {@code raise} on are states.
 *
 * @param ammo one of the kinds of {@link Ammo}, or {@link Ammo#NONE}
 */
public record Weapon(String name, int ammo, int raise, int lower, int ready, int fire, int flash) {
    public static final int FIST = 0;
    public static final int PISTOL = 1;
    public static final int SHOTGUN = 2;
    public static final int CHAINGUN = 3;
    public static final int LAUNCHER = 4;
    public static final int PLASMA_RIFLE = 5;
    public static final int BFG = 6;
    public static final int CHAINSAW = 7;
    public static final int SUPER_SHOTGUN = 8;
}
