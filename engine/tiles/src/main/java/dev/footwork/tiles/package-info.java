/**
 * Boxes that move through tiles. Start at {@link dev.footwork.tiles.TileMap} and {@link dev.footwork.tiles.World2}.
 *
 * <p>Y is up, a position is the middle of the feet, and speeds are per second. Positions are in the map's own unit,
 * usually pixels; a character's settings are in tiles, so they suit any tile size.
 */
@NullMarked
package dev.footwork.tiles;

import org.jspecify.annotations.NullMarked;
