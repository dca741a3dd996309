package dev.footwork.tiles;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cells and free shapes in square chunks, which exist only where there is something. A copy shares its chunks until
 * it changes one, so each world on a map costs little.
 */
final class Grid {
    static final int SHIFT = 4;
    static final int MASK = (1 << SHIFT) - 1;

    private static final int MAX_CHUNKS = 1 << 22;
    private static final int MAX_CELL = 1 << 28;
    private static final int MAX_SHAPE_ENTRIES = 1 << 22;
    private static final long BYTES_PER_CHUNK = 1100;

    static final class Chunk {
        final Palette.@Nullable Tile[] cells;
        /** The free pieces whose bounds reach into this chunk, in world units. */
        List<Piece> shapes;

        private final Grid owner;

        // Which cells are filled, four rows to a word. Most are not, and a look at these spares a trip to memory.
        private long filled0;
        private long filled1;
        private long filled2;
        private long filled3;

        private Chunk(Grid owner, Palette.@Nullable Tile[] cells, List<Piece> shapes) {
            this.owner = owner;
            this.cells = cells;
            this.shapes = shapes;
            for (int i = 0; i < cells.length; i++) {
                mark(i);
            }
        }

        /** A bit for each filled cell of a row, the lowest for the chunk's first column. */
        int filledIn(int row) {
            int word = (row & MASK) >> 2;
            long bits = word < 2 ? (word == 0 ? filled0 : filled1) : (word == 2 ? filled2 : filled3);
            return (int) (bits >>> ((row & 3) << SHIFT)) & 0xFFFF;
        }

        private void mark(int cell) {
            long bit = 1L << (cell & 63);
            long set = cells[cell] == null ? 0 : bit;
            switch (cell >> 6) {
                case 0 -> filled0 = (filled0 & ~bit) | set;
                case 1 -> filled1 = (filled1 & ~bit) | set;
                case 2 -> filled2 = (filled2 & ~bit) | set;
                default -> filled3 = (filled3 & ~bit) | set;
            }
        }
    }

    final double tileWidth;
    final double tileHeight;

    private final double columnsPerUnit;
    private final double rowsPerUnit;
    private @Nullable Chunk[] chunks = new Chunk[0];
    private int shapeEntries;
    private long chunkCount;

    // The chunks that the table covers.
    private int firstX;
    private int firstY;
    private int across;
    private int down;

    Grid(double tileWidth, double tileHeight) {
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        columnsPerUnit = 1 / tileWidth;
        rowsPerUnit = 1 / tileHeight;
    }

    /** The original must not change afterwards. */
    Grid copy() {
        var copy = new Grid(tileWidth, tileHeight);
        copy.chunks = chunks.clone();
        copy.firstX = firstX;
        copy.firstY = firstY;
        copy.across = across;
        copy.down = down;
        return copy;
    }

    int column(double x) {
        return (int) Math.floor(x * columnsPerUnit);
    }

    int row(double y) {
        return (int) Math.floor(y * rowsPerUnit);
    }

    int firstColumn() {
        return firstX << SHIFT;
    }

    int lastColumn() {
        return ((firstX + across) << SHIFT) - 1;
    }

    int firstRow() {
        return firstY << SHIFT;
    }

    int lastRow() {
        return ((firstY + down) << SHIFT) - 1;
    }

    /** A chunk within the table. */
    @Nullable
    Chunk chunk(int chunkX, int chunkY) {
        return chunks[(chunkY - firstY) * across + chunkX - firstX];
    }

    Palette.@Nullable Tile get(int column, int row) {
        Chunk chunk = covers(column >> SHIFT, row >> SHIFT) ? chunk(column >> SHIFT, row >> SHIFT) : null;
        return chunk == null ? null : chunk.cells[cellIndex(column, row)];
    }

    void set(int column, int row, Palette.Tile tile) {
        Chunk chunk = writable(column >> SHIFT, row >> SHIFT);
        chunk.cells[cellIndex(column, row)] = tile.pieces.length == 0 ? null : tile;
        chunk.mark(cellIndex(column, row));
    }

    void add(Piece piece) {
        int left = column(piece.left) >> SHIFT;
        int right = column(piece.right) >> SHIFT;
        int bottom = row(piece.bottom) >> SHIFT;
        int top = row(piece.top) >> SHIFT;
        // A chunk holds many cells, so it counts for as many entries as it may come to cost.
        long cost = (right - left + 1L) * (top - bottom + 1L);
        if (cost > MAX_SHAPE_ENTRIES >> (SHIFT + 2) || shapeEntries + cost > MAX_SHAPE_ENTRIES) {
            throw new IllegalArgumentException("the shapes are too large: one may cover 4096 by 4096 tiles");
        }
        shapeEntries += (int) cost;
        for (int y = bottom; y <= top; y++) {
            for (int x = left; x <= right; x++) {
                Chunk chunk = writable(x, y);
                if (chunk.shapes.isEmpty()) {
                    chunk.shapes = new ArrayList<>();
                }
                chunk.shapes.add(piece);
            }
        }
    }

    /** Hands over every piece once, with the place of its origin. */
    void draw(Outlines out) {
        for (int i = 0; i < chunks.length; i++) {
            Chunk chunk = chunks[i];
            if (chunk != null) {
                outline(chunk, firstX + i % across, firstY + i / across, out);
            }
        }
    }

    long bytes() {
        return BYTES_PER_CHUNK * chunkCount + 8L * (chunks.length + shapeEntries);
    }

    static int cellIndex(int column, int row) {
        return ((row & MASK) << SHIFT) | (column & MASK);
    }

    private void outline(Chunk chunk, int chunkX, int chunkY, Outlines out) {
        for (int i = 0; i < chunk.cells.length; i++) {
            Palette.Tile tile = chunk.cells[i];
            if (tile != null) {
                int column = (chunkX << SHIFT) + (i & MASK);
                int row = (chunkY << SHIFT) + (i >> SHIFT);
                for (Piece piece : tile.pieces) {
                    piece.outline(column * tileWidth, row * tileHeight, out);
                }
            }
        }
        for (Piece piece : chunk.shapes) {
            if (column(piece.left) >> SHIFT == chunkX && row(piece.bottom) >> SHIFT == chunkY) {
                piece.outline(0, 0, out);
            }
        }
    }

    private boolean covers(int chunkX, int chunkY) {
        return chunkX >= firstX && chunkX < firstX + across && chunkY >= firstY && chunkY < firstY + down;
    }

    private Chunk writable(int chunkX, int chunkY) {
        if (!covers(chunkX, chunkY)) {
            growTo(chunkX, chunkY);
        }
        Chunk chunk = chunk(chunkX, chunkY);
        if (chunk != null && chunk.owner == this) {
            return chunk;
        }
        chunkCount += chunk == null ? 1 : 0;
        Chunk own = chunk == null
                ? new Chunk(this, new Palette.Tile[1 << (2 * SHIFT)], List.of())
                : new Chunk(this, chunk.cells.clone(), chunk.shapes);
        chunks[(chunkY - firstY) * across + chunkX - firstX] = own;
        return own;
    }

    private void growTo(int chunkX, int chunkY) {
        if (chunks.length == 0) {
            firstX = chunkX;
            firstY = chunkY;
        }
        int left = Math.min(firstX, chunkX);
        int bottom = Math.min(firstY, chunkY);
        int width = Math.max(firstX + across, chunkX + 1) - left;
        int height = Math.max(firstY + down, chunkY + 1) - bottom;
        if ((long) width * height > MAX_CHUNKS || Math.max(Math.abs(chunkX), Math.abs(chunkY)) > MAX_CELL >> SHIFT) {
            throw new IllegalArgumentException("the level is too spread out: it may span 32768 by 32768 tiles");
        }
        // Room to spare on the side that grew, so that filling a long level does not copy the table for each chunk.
        if (width * height <= MAX_CHUNKS / 8) {
            int spareAcross = width > across ? across / 4 : 0;
            int spareDown = height > down ? down / 4 : 0;
            left -= chunkX < firstX ? spareAcross : 0;
            bottom -= chunkY < firstY ? spareDown : 0;
            width += spareAcross;
            height += spareDown;
        }
        @Nullable Chunk[] grown = new Chunk[width * height];
        for (int y = 0; y < down; y++) {
            System.arraycopy(chunks, y * across, grown, (y + firstY - bottom) * width + firstX - left, across);
        }
        chunks = grown;
        firstX = left;
        firstY = bottom;
        across = width;
        down = height;
    }
}
