package dev.footwork.doom;

/**
 * An object of the level at one moment: a player's body, a monster, a missile, an item. Lengths are raw: divide by
 * {@link DoomGame#UNIT} for map units.
 *
 * @param name of its type, such as {@code imp}
 * @param index in the map's THINGS, or -1 if it did not come from there
 * @param momX in a tic, after friction
 * @param angle in 2^32 to the turn, counter-clockwise from east
 * @param state the frame, as DeHackEd numbers it
 * @param flags the bits, as DeHackEd shows them
 */
public record ThingState(
        String name,
        int index,
        int x,
        int y,
        int z,
        int momX,
        int momY,
        int momZ,
        int angle,
        int radius,
        int height,
        int health,
        int state,
        int flags) {}
