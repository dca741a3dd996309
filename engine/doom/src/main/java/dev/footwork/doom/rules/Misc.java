package dev.footwork.doom.rules;

/** The single numbers that a patch's {@code Misc} section can change. */
public record Misc(
        int initialHealth,
        int initialBullets,
        int maxHealth,
        int maxArmor,
        int greenArmorClass,
        int blueArmorClass,
        int maxSoulsphere,
        int soulsphereHealth,
        int megasphereHealth,
        int bfgCellsPerShot,
        boolean monstersInfight) {
    static final Misc VANILLA = new Misc(100, 50, 200, 200, 1, 2, 200, 100, 200, 40, false);
}
