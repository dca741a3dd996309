package dev.footwork.motion.parkour;

/** Why a move is not possible. */
public enum Refusal {
    /** The move is possible. */
    NONE("possible"),
    SWITCHED_OFF("switched off"),
    BUSY("busy with another move"),
    NEEDS_GROUND("not on the ground"),
    NEEDS_AIR("not in the air"),
    NEEDS_HANG("not hanging"),
    NOTHING_THERE("nothing there"),
    WRONG_DIRECTION("heading another way"),
    TOO_HIGH("too high"),
    TOO_LOW("too low"),
    NO_ROOM("no room"),
    TOO_SLOW("too slow"),
    FALLING_TOO_FAST("falling too fast"),
    LEDGE_ENDS("the ledge ends"),
    SAME_WALL("that wall was just used"),
    CHAIN_SPENT("must land first");

    private final String reason;

    Refusal(String reason) {
        this.reason = reason;
    }

    /** A few words for the player. */
    public String reason() {
        return reason;
    }
}
