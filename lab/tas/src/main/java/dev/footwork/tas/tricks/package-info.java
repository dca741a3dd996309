/** Names the movement tricks of a Doom run, and tells what happened inside a tic. Start at {@link Tricks}. */
@NullMarked
package dev.footwork.tas.tricks;

import org.jspecify.annotations.NullMarked;
