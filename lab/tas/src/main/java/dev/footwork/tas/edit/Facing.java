package dev.footwork.tas.edit;

/**
 * What a player's facing had to do with one tic of a run.
 *
 * @param angle raw: the facing after the tic's turn, which its thrust, use and shots go by
 * @param turns whether the turn was obeyed. It is not after a teleport, in a pause or between levels
 * @param onFloor whether forward and strafe could push
 * @param reset whether the game then set the facing itself, as a teleporter or a new level does
 */
record Facing(int angle, boolean turns, boolean onFloor, Need need, boolean reset) {
    /** What, besides thrust, went by the facing. */
    enum Need {
        NONE(""),
        USE("a use needs the facing"),
        ATTACK("an attack needs the facing"),
        FLAME("an arch-vile's flame follows the facing"),
        OTHER("the game plays differently with another facing");

        final String reason;

        Need(String reason) {
            this.reason = reason;
        }
    }

    boolean aims() {
        return need != Need.NONE;
    }

    Facing pinned() {
        return new Facing(angle, turns, onFloor, Need.OTHER, reset);
    }
}
