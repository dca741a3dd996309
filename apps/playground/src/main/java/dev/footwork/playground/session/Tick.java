package dev.footwork.playground.session;

import dev.footwork.playground.level.Command;

/**
 * One tick that was played: what went in, and enough of what came out to draw a graph and a trail.
 *
 * @param gained the speed that strafing gained, under exact rules
 * @param possible what it would have gained at the best yaw
 */
public record Tick(
        Intent intent, Command command, float x, float y, float z, float speed, float gained, float possible) {}
