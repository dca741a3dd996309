/** Shortest ways across a Doom level. They guide a search and prove nothing; lengths are map units. */
@NullMarked
package dev.footwork.tas.ways;

import org.jspecify.annotations.NullMarked;
