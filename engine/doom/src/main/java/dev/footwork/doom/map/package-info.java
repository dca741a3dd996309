/** Maps as their files describe them. */
@NullMarked
package dev.footwork.doom.map;

import org.jspecify.annotations.NullMarked;
