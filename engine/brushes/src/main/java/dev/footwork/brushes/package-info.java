/** Levels made of convex brushes and curved patches. Lengths are map units, and z is up. */
@NullMarked
package dev.footwork.brushes;

import org.jspecify.annotations.NullMarked;
