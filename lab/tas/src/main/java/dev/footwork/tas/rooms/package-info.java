/** Builds small vanilla maps from convex rooms. */
@NullMarked
package dev.footwork.tas.rooms;

import org.jspecify.annotations.NullMarked;
