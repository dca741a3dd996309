/** The exact movement of five Quake games. Start at {@code QuakePlayer}. Lengths are map units, and z is up. */
@NullMarked
package dev.footwork.quake;

import org.jspecify.annotations.NullMarked;
