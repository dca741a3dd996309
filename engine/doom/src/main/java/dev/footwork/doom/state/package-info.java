/** Mutable state as plain words, so that it can be saved, hashed and undone in one way. Not API. */
@NullMarked
package dev.footwork.doom.state;

import org.jspecify.annotations.NullMarked;
