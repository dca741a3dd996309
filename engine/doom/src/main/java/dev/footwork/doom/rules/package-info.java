/** The tables and the arithmetic of the game, and the patches that change them. */
@NullMarked
package dev.footwork.doom.rules;

import org.jspecify.annotations.NullMarked;
