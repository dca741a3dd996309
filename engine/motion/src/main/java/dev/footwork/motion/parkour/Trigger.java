package dev.footwork.motion.parkour;

/** The input that asks for a move. */
public enum Trigger {
    /** Jump goes down, or did within the buffer time. */
    JUMP_PRESS("press jump"),
    /** The same, with no movement input. */
    JUMP_PRESS_STILL("press jump while still"),
    JUMP_RELEASE("release jump"),
    JUMP_HELD("hold jump"),
    /** A movement key goes down that points at the wall or ledge. */
    MOVE_PRESS("tap towards it"),
    /** The movement input points at the wall or ledge. */
    MOVE_HELD("move towards it"),
    CROUCH_PRESS("press crouch"),
    CROUCH_HELD("hold crouch");

    private final String prompt;

    Trigger(String prompt) {
        this.prompt = prompt;
    }

    /** A few words for the player. */
    public String prompt() {
        return prompt;
    }
}
