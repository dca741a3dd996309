package dev.footwork.tiles;

import java.util.List;
import java.util.Map;

/**
 * A level's fixed geometry: tiles on a grid without bounds, and free shapes. It is immutable, so any number of
 * {@link World2}s on any threads can share one. The cell (0, 0) has its lower left corner at the origin.
 */
public final class TileMap {
    final Grid grid;
    final Palette palette;

    private TileMap(Grid grid, Palette palette) {
        this.grid = grid;
        this.palette = palette;
    }

    /** Starts a map of square tiles. */
    public static Builder builder(double tileSize) {
        return builder(tileSize, tileSize);
    }

    /** Starts a map of oblong tiles. Sizes are in world units, usually pixels. */
    public static Builder builder(double tileWidth, double tileHeight) {
        return new Builder(Require.positive("tileWidth", tileWidth), Require.positive("tileHeight", tileHeight));
    }

    public double tileWidth() {
        return grid.tileWidth;
    }

    /** The length that a character's settings call one tile. */
    public double tileHeight() {
        return grid.tileHeight;
    }

    /** The rectangle round all that collides, zones included. It goes through the whole map, so keep the answer. */
    public Rect2 bounds() {
        return Rect2.around(this::draw);
    }

    /** Hands over every tile and free shape, in world units. */
    public void draw(Outlines out) {
        grid.draw(out);
    }

    /** Collects the tiles and shapes of one map. */
    public static final class Builder {
        private final Grid grid;
        private final Palette palette;
        private boolean built;

        private Builder(double tileWidth, double tileHeight) {
            grid = new Grid(tileWidth, tileHeight);
            palette = new Palette(tileWidth, tileHeight);
        }

        /** Sets a cell, replacing what was there. Rows count upwards. */
        public Builder tile(int column, int row, Shape2 tile) {
            requireUnbuilt();
            grid.set(column, row, palette.tile(tile));
            return this;
        }

        /** The tile set so far in a cell, or {@link Shape2#EMPTY}. */
        public Shape2 tileAt(int column, int row) {
            Palette.Tile tile = grid.get(column, row);
            return tile == null ? Shape2.EMPTY : tile.shape;
        }

        /** Sets a block of cells, from its lower left one. */
        public Builder fill(int column, int row, int columns, int rows, Shape2 tile) {
            for (int y = 0; y < rows; y++) {
                for (int x = 0; x < columns; x++) {
                    tile(column + x, row + y, tile);
                }
            }
            return this;
        }

        /** Sets cells from a picture in text, whose last line is row 0. A space or a dot leaves a cell alone. */
        public Builder draw(String picture, Map<Character, Shape2> legend) {
            List<String> lines = picture.lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                for (int column = 0; column < lines.get(i).length(); column++) {
                    char symbol = lines.get(i).charAt(column);
                    Shape2 tile = legend.get(symbol);
                    if (tile != null) {
                        tile(column, lines.size() - 1 - i, tile);
                    } else if (symbol != ' ' && symbol != '.') {
                        throw new IllegalArgumentException(
                                "'" + symbol + "' in line " + (i + 1) + " is not in the legend");
                    }
                }
            }
            return this;
        }

        /** Adds a shape in world units, free of the grid. */
        public Builder shape(Shape2 shape) {
            requireUnbuilt();
            for (Piece piece : palette.piecesOf(shape)) {
                grid.add(piece);
            }
            return this;
        }

        /** Roughly what the map takes on the heap so far, for a reader that must refuse an oversized level in time. */
        public long bytes() {
            return grid.bytes() + palette.bytes();
        }

        /** The builder cannot be changed afterwards. */
        public TileMap build() {
            built = true;
            return new TileMap(grid, palette);
        }

        private void requireUnbuilt() {
            if (built) {
                throw new IllegalStateException("the map is built; change tiles with World2.setTile");
            }
        }
    }
}
