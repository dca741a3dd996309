package dev.footwork.playground.level;

/**
 * A character after a tick, as far as it can be seen. Lengths are in the level's unit.
 *
 * @param state such as {@code ground}, {@code air} or {@code vault}
 * @param progress of the move that runs, from 0 to 1
 */
public record Pose(
        Place place, double speed, double width, double height, boolean grounded, String state, double progress) {}
