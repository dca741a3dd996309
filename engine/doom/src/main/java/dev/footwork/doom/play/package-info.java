/** The running game. Not API: it is exported to footwork's own lab alone. */
@NullMarked
package dev.footwork.doom.play;

import org.jspecify.annotations.NullMarked;
