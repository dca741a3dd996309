/** The 3D scene and pitfalls, on footwork, Jolt and Bullet. */
@NullMarked
package dev.footwork.scorecard.space;

import org.jspecify.annotations.NullMarked;
