package dev.footwork.tilemaps;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Cells or objects. Each tile or object is a list of parts, since a tile may have several shapes. */
sealed interface Layer {
    String path();

    Stream<List<Part>> things();

    record Objects(String path, List<List<Part>> objects) implements Layer {
        @Override
        public Stream<List<Part>> things() {
            return objects.stream();
        }
    }

    /**
     * Cells on a grid whose top left corner is at ({@code x}, {@code y}).
     *
     * @param tiles what each id in the blocks stands for, relative to the top left corner of its cell
     */
    record Cells(
            String path,
            double x,
            double y,
            double cellWidth,
            double cellHeight,
            List<Block> blocks,
            Map<Integer, List<Part>> tiles)
            implements Layer {
        @Override
        public Stream<List<Part>> things() {
            return tiles.values().stream();
        }

        /** The tile at a place in the editor's coordinates; no parts if there is none. */
        List<Part> tileAt(double placeX, double placeY) {
            for (Block block : blocks) {
                double column = Math.floor((placeX - x) / cellWidth) - block.column;
                double index = (Math.floor((placeY - y) / cellHeight) - block.row) * block.columns + column;
                if (column >= 0 && column < block.columns && index >= 0 && index < block.ids.length) {
                    return tiles.getOrDefault(block.ids[(int) index], List.of());
                }
            }
            return List.of();
        }
    }

    /** A rectangle of cells in reading order; 0 is an empty cell. */
    final class Block {
        final int column;
        final int row;
        final int columns;
        final int[] ids;

        Block(int column, int row, int columns, int[] ids) {
            this.column = column;
            this.row = row;
            this.columns = columns;
            this.ids = ids;
        }
    }
}
