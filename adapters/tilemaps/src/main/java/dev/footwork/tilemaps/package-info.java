/**
 * Tiled and LDtk levels as collision; start at {@link dev.footwork.tilemaps.TileMaps}.
 *
 * <p>Both editors count Y downwards and the engine counts it upwards, so the editor's point (x, y) is (x, -y) here.
 */
@NullMarked
package dev.footwork.tilemaps;

import org.jspecify.annotations.NullMarked;
