package dev.footwork.reach;

/**
 * A player at one moment.
 *
 * @param velocity in units a second
 * @param hasFooting whether it could stay here: on the ground, on a ladder, in water or hanging from a ledge
 * @param mode tells apart states that allow different moves in one place, such as a crouch or a wall run
 * @param stage grows with lasting progress, such as keys taken. Each stage is explored anew
 */
public record Stance(Place place, Place velocity, boolean hasFooting, int mode, int stage, Fate fate) {
    /** Whether the run goes on, by the game's own rules. */
    public enum Fate {
        PLAYING,
        DEAD,
        /** In the void around the level. */
        OUTSIDE,
        /** Through the level's exit, which is the target if no other is given. */
        FINISHED
    }

    /** A player who is still playing, in a game that has no stages. */
    public Stance(Place place, Place velocity, boolean hasFooting, int mode) {
        this(place, velocity, hasFooting, mode, 0, Fate.PLAYING);
    }
}
