package dev.footwork.motion.collision;

/** What a collider does. All but {@link #SOLID} are volumes, which bodies and rays pass through. */
public enum Role {
    SOLID,
    /** Reports characters that enter and leave it. */
    TRIGGER,
    /** Is swum in. Its shape needs convex solids, since a mesh has no inside. */
    WATER,
    /** Is climbed by a character that touches it and presses forward. Put it against a wall. */
    LADDER
}
