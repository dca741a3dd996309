/** What a Quake player collides with: level files, or a world of the game's own. */
@NullMarked
package dev.footwork.quake.world;

import org.jspecify.annotations.NullMarked;
