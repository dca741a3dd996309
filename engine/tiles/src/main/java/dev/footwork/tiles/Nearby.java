package dev.footwork.tiles;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reusable list of the pieces near a rectangle, each with the place of its origin. */
final class Nearby {
    Piece[] pieces = new Piece[32];
    double[] x = new double[32];
    double[] y = new double[32];

    @Nullable
    Platform2[] platforms = new Platform2[32];

    int count;

    private final Terrain terrain;

    Nearby(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Lists at least every piece that reaches into the rectangle. A free shape may be listed more than once. */
    void gather(double left, double bottom, double right, double top) {
        count = 0;
        Grid grid = terrain.grid;
        int firstColumn = Math.max(grid.column(left), grid.firstColumn());
        int lastColumn = Math.min(grid.column(right), grid.lastColumn());
        int firstRow = Math.max(grid.row(bottom), grid.firstRow());
        int lastRow = Math.min(grid.row(top), grid.lastRow());
        for (int row = firstRow; row <= lastRow; row = (row | Grid.MASK) + 1) {
            for (int column = firstColumn; column <= lastColumn; column = (column | Grid.MASK) + 1) {
                Grid.Chunk chunk = grid.chunk(column >> Grid.SHIFT, row >> Grid.SHIFT);
                if (chunk != null) {
                    addCells(
                            chunk,
                            column,
                            row,
                            Math.min(lastColumn, column | Grid.MASK),
                            Math.min(lastRow, row | Grid.MASK));
                    addShapes(chunk.shapes, left, bottom, right, top);
                }
            }
        }
        for (int i = 0; i < terrain.platforms.size(); i++) {
            Platform2 platform = terrain.platforms.get(i);
            if (platform.reaches(left, bottom, right, top)) {
                addPlatform(platform);
            }
        }
    }

    void gatherOnly(Platform2 platform) {
        count = 0;
        addPlatform(platform);
    }

    /** How deep a rectangle is in a listed piece. */
    double depth(int index, double left, double bottom, double right, double top) {
        return pieces[index].depth(left - x[index], bottom - y[index], right - x[index], top - y[index]);
    }

    private void addCells(Grid.Chunk chunk, int firstColumn, int firstRow, int lastColumn, int lastRow) {
        int wanted = (2 << (lastColumn - firstColumn)) - 1;
        for (int row = firstRow; row <= lastRow; row++) {
            int filled = (chunk.filledIn(row) >> (firstColumn & Grid.MASK)) & wanted;
            for (; filled != 0; filled &= filled - 1) {
                int column = firstColumn + Integer.numberOfTrailingZeros(filled);
                Palette.Tile tile = chunk.cells[Grid.cellIndex(column, row)];
                if (tile != null) {
                    for (Piece piece : tile.pieces) {
                        add(piece, column * terrain.grid.tileWidth, row * terrain.grid.tileHeight, null);
                    }
                }
            }
        }
    }

    private void addShapes(List<Piece> shapes, double left, double bottom, double right, double top) {
        for (int i = 0; i < shapes.size(); i++) {
            Piece piece = shapes.get(i);
            if (piece.left <= right && piece.right >= left && piece.bottom <= top && piece.top >= bottom) {
                add(piece, 0, 0, null);
            }
        }
    }

    private void addPlatform(Platform2 platform) {
        for (Piece piece : platform.pieces) {
            add(piece, platform.x(), platform.y(), platform);
        }
    }

    private void add(Piece piece, double originX, double originY, @Nullable Platform2 platform) {
        if (count == pieces.length) {
            grow();
        }
        pieces[count] = piece;
        x[count] = originX;
        y[count] = originY;
        platforms[count++] = platform;
    }

    private void grow() {
        pieces = Arrays.copyOf(pieces, 2 * count);
        x = Arrays.copyOf(x, 2 * count);
        y = Arrays.copyOf(y, 2 * count);
        platforms = Arrays.copyOf(platforms, 2 * count);
    }
}
