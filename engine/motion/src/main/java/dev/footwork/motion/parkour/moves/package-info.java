/**
 * How the parkour moves work; not exported. {@link dev.footwork.motion.parkour.moves.ParkourMove} holds the order of a
 * tick.
 *
 * <p>Two rules keep a body out of solids. A move is planned by sweeping the body along its whole way, and is refused if
 * that is blocked. It is then carried out by the mover, which sweeps again, and it ends if the way has closed since.
 */
@NullMarked
package dev.footwork.motion.parkour.moves;

import org.jspecify.annotations.NullMarked;
