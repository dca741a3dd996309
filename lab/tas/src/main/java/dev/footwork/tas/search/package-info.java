/** Finds inputs for Doom: the space of a search, its goal, and the complete search of it. */
@NullMarked
package dev.footwork.tas.search;

import org.jspecify.annotations.NullMarked;
