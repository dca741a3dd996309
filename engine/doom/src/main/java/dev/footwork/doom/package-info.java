/** The exact vanilla Doom game. Start at {@code DoomGame}. */
@NullMarked
package dev.footwork.doom;

import org.jspecify.annotations.NullMarked;
