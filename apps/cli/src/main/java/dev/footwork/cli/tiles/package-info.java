/** 2D levels for {@code run --preset} and {@code level}, in the level editor's own coordinates: pixels, Y down. */
@NullMarked
package dev.footwork.cli.tiles;

import org.jspecify.annotations.NullMarked;
