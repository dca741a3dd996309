/**
 * Shapes, the colliders that place them, queries against them, and a bare move-and-slide:
 * {@link dev.footwork.motion.collision.Mover}. The position of a body is the middle of its feet.
 */
@NullMarked
package dev.footwork.motion.collision;

import org.jspecify.annotations.NullMarked;
