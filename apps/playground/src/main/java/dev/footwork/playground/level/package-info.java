/** Levels, and the three controllers behind one interface. No window is needed. */
@NullMarked
package dev.footwork.playground.level;

import org.jspecify.annotations.NullMarked;
