/** Finds the places in a map where tricks work, by trying them with the game's own movement rules. */
@NullMarked
package dev.footwork.tas.scan;

import org.jspecify.annotations.NullMarked;
