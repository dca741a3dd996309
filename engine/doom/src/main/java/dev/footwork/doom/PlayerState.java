package dev.footwork.doom;

/**
 * A player at one moment. Kills, items and secrets are those of the present level.
 *
 * @param health as the status bar shows it: a voodoo doll can make the body's differ
 * @param weapon the one that is up: 0 fist, 1 pistol, 2 shotgun, 3 chaingun, 4 rocket launcher, 5 plasma rifle, 6 BFG,
 *     7 chainsaw, 8 super shotgun
 * @param keys bits 0 to 2 are the blue, yellow and red cards; bits 3 to 5 the skulls
 */
public record PlayerState(
        ThingState body,
        int health,
        int armor,
        int weapon,
        int bullets,
        int shells,
        int rockets,
        int cells,
        int keys,
        int kills,
        int items,
        int secrets) {}
