/** A small map of our own with a glide in it, for a first try that needs no IWAD. */
@NullMarked
package dev.footwork.tas.tour;

import org.jspecify.annotations.NullMarked;
