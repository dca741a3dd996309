/** Geometry and the rules of moving through it, which the whole game and the fast search share. Not API. */
@NullMarked
package dev.footwork.doom.space;

import org.jspecify.annotations.NullMarked;
