/** The 2D scene, on footwork and Box2D. */
@NullMarked
package dev.footwork.scorecard.floors;

import org.jspecify.annotations.NullMarked;
