/** The tables of the game: things, states, weapons and line specials. */
@NullMarked
package dev.footwork.doom.rules;

import org.jspecify.annotations.NullMarked;
