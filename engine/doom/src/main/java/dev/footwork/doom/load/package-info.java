/** Finding and choosing what a demo is played with. */
@NullMarked
package dev.footwork.doom.load;

import org.jspecify.annotations.NullMarked;
