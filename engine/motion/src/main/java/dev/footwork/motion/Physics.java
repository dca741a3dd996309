package dev.footwork.motion;

/** How input turns into velocity. A character can switch while it runs. */
public enum Physics {
    /**
     * The velocity heads straight for what the input asks. Friction acts only without input, or above the top speed.
     * Nothing that the player does gains more than the top speed.
     */
    STEER,
    /**
     * Friction always acts, and the top speed limits only the speed along the input. Turning while strafing, hopping
     * and surfing therefore gain speed.
     */
    QUAKE,
    /** A fixed thrust against friction, with no cap and almost no control in the air. Forward and side add up. */
    DOOM
}
