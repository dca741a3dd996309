/**
 * Levels from what libGDX has loaded ({@link dev.footwork.gdx.GdxLevels}), keyboard and mouse, cameras, and debug
 * drawing. Coordinates are libGDX's own, so nothing needs converting.
 */
@NullMarked
package dev.footwork.gdx;

import org.jspecify.annotations.NullMarked;
