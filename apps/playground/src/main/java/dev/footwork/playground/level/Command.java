package dev.footwork.playground.level;

/**
 * What moves a character for one tick, in terms that every controller understands.
 *
 * @param forward up, in 2D
 * @param yaw in degrees: 0 faces -Z, and it grows to the left
 * @param msec the length of an exact game's frame, or 0 to follow the tick rate
 */
public record Command(
        double side,
        double forward,
        double up,
        double yaw,
        double pitch,
        boolean jump,
        boolean crouch,
        boolean dash,
        int msec) {}
