/** Where a player can get to, in any simulation. Start at {@link dev.footwork.reach.Reach}. */
@NullMarked
package dev.footwork.reach;

import org.jspecify.annotations.NullMarked;
