/** Draws a session, in 3D or 2D. */
@NullMarked
package dev.footwork.playground.scene;

import org.jspecify.annotations.NullMarked;
