package dev.footwork.doom.wad;

import dev.footwork.doom.map.MapData.Blockmap;
import dev.footwork.doom.map.MapData.Line;
import dev.footwork.doom.wad.MapReader.Vertex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Builds the blockmap of a map that has none. Demos depend on which cells hold a line and in what order, so this gives
 * dsda-doom's result, not the geometrically right one. Coordinates here are whole units from the grid's origin.
 */
final class BlockmapBuilder {
    private static final int CELL_SHIFT = 7;
    private static final int CELL_MASK = (1 << CELL_SHIFT) - 1;

    private final MapLumps lumps;
    private final Span across;
    private final Span up;
    private final int[][] lists;
    private final int[] lengths;
    private int entries;

    /** The grid along one axis. */
    private record Span(int origin, int cells) {
        static Span of(int[] coordinates) {
            int least = Integer.MAX_VALUE;
            int most = Short.MIN_VALUE;
            for (int coordinate : coordinates) {
                if (coordinate < least) {
                    least = coordinate; // And so it is never tried as the maximum.
                } else {
                    most = Math.max(most, coordinate);
                }
            }
            return new Span(least, (Math.max(0, most - least) >> CELL_SHIFT) + 1);
        }

        int offsetOf(int raw) {
            return (raw >> 16) - origin;
        }
    }

    BlockmapBuilder(MapLumps lumps, List<Vertex> vertices) {
        this.lumps = lumps;
        across = Span.of(vertices.stream().mapToInt(vertex -> vertex.x() >> 16).toArray());
        up = Span.of(vertices.stream().mapToInt(vertex -> vertex.y() >> 16).toArray());
        lists = new int[across.cells() * up.cells()][];
        lengths = new int[lists.length];
        Arrays.fill(lists, new int[] {0}); // Every list starts with 0; add() copies it before it grows.
        Arrays.fill(lengths, 1);
    }

    Blockmap build(List<Line> lines) {
        for (int index = lines.size() - 1; index >= 0; index--) {
            Line line = lines.get(index);
            int x1 = across.offsetOf(line.x1());
            int y1 = up.offsetOf(line.y1());
            int x2 = across.offsetOf(line.x2());
            int y2 = up.offsetOf(line.y2());
            add(index, x1 >> CELL_SHIFT, y1 >> CELL_SHIFT);
            add(index, x2 >> CELL_SHIFT, y2 >> CELL_SHIFT);
            crossColumnEdges(index, x1, y1, x2 - x1, y2 - y1);
            crossRowEdges(index, x1, y1, x2 - x1, y2 - y1);
        }
        List<int[]> cells = new ArrayList<>();
        for (int cell = 0; cell < lists.length; cell++) {
            cells.add(lengths[cell] == lists[cell].length ? lists[cell] : Arrays.copyOf(lists[cell], lengths[cell]));
        }
        return new Blockmap(across.origin() << 16, up.origin() << 16, across.cells(), up.cells(), List.copyOf(cells));
    }

    private void crossColumnEdges(int line, int x1, int y1, int dx, int dy) {
        int west = Math.min(x1, x1 + dx);
        int south = Math.min(y1, y1 + dy);
        int last = Math.min(Math.max(x1, x1 + dx) >> CELL_SHIFT, across.cells() - 1);
        for (int column = (west + CELL_MASK) >> CELL_SHIFT; dx != 0 && column <= last; column++) {
            int x = column << CELL_SHIFT;
            int y = y1 + dy * (x - x1) / dx;
            int row = y >> CELL_SHIFT;
            if (row < 0 || row >= up.cells()) {
                continue;
            }
            add(line, column, row);
            boolean corner = (y & CELL_MASK) == 0;
            if (west < x && (!corner || (dx ^ dy) < 0)) {
                add(line, column - 1, row);
            }
            if (corner && (dx ^ dy) < 0 && south < y) {
                add(line, column, row - 1);
            }
            if (corner && (dx ^ dy) > 0 && west < x) {
                add(line, column - 1, row - 1);
            }
        }
    }

    private void crossRowEdges(int line, int x1, int y1, int dx, int dy) {
        int west = Math.min(x1, x1 + dx);
        int south = Math.min(y1, y1 + dy);
        int last = Math.min(Math.max(y1, y1 + dy) >> CELL_SHIFT, up.cells() - 1);
        for (int row = (south + CELL_MASK) >> CELL_SHIFT; dy != 0 && row <= last; row++) {
            int y = row << CELL_SHIFT;
            int x = x1 + dx * (y - y1) / dy;
            int column = x >> CELL_SHIFT;
            if (column < 0 || column >= across.cells()) {
                continue;
            }
            add(line, column, row);
            boolean corner = (x & CELL_MASK) == 0;
            if (south < y && (!corner || dx == 0 || (dx ^ dy) < 0)) {
                add(line, column, row - 1);
            }
            if (corner && (dx ^ dy) < 0 && west < x) {
                add(line, column - 1, row);
            }
            if (corner && dx != 0 && (dx ^ dy) > 0 && south < y) {
                add(line, column - 1, row - 1);
            }
        }
    }

    /** A column past the last runs on into the next row, as in dsda-doom: the grid can be too narrow for one vertex. */
    private void add(int line, int column, int row) {
        int cell = row * across.cells() + column;
        if (column < 0 || row < 0 || cell >= lists.length) {
            return;
        }
        int length = lengths[cell];
        if (length > 1 && lists[cell][length - 1] == line) {
            return;
        }
        if (length == lists[cell].length) {
            lists[cell] = Arrays.copyOf(lists[cell], 2 * length);
        }
        lists[cell][lengths[cell]++] = line;
        BlockmapReader.checkEntries(lumps, ++entries);
    }
}
