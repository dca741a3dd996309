package dev.footwork.gear;

/** What came of a change to an inventory or a mount. A refused change changes nothing. */
public enum Outcome {
    DONE("done"),
    TOO_BIG("it is too big for that place"),
    NO_ROOM("there is no room for it"),
    ALREADY_CARRIED("it is carried already"),
    NOT_CARRIED("it is not in this inventory"),
    NO_SUCH_LOCATION("there is no such place"),
    NOTHING_SELECTED("nothing is selected"),
    NO_SUCH_NODE("there is no node of that name"),
    CYCLE("it would be mounted on itself"),
    NOT_IN_WORLD("it was removed, or belongs to another world");

    private final String reason;

    Outcome(String reason) {
        this.reason = reason;
    }

    public boolean isDone() {
        return this == DONE;
    }

    /** A few words for the player. */
    public String reason() {
        return reason;
    }
}
