/** What a player at the keyboard needs to know about a gap: odds, drift, recipes and pixel cues. */
@NullMarked
package dev.footwork.tas.glide;

import org.jspecify.annotations.NullMarked;
