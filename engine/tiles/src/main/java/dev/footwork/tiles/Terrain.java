package dev.footwork.tiles;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that bodies of one world collide with, as it is now: the map, the tiles changed since, and the platforms. */
final class Terrain {
    /** Depths below this share of a tile are rounding, not overlap. */
    private static final double TOLERANCE_IN_TILES = 0x1p-22;

    final Grid grid;
    final Palette palette;
    final List<Platform2> platforms = new ArrayList<>();
    final double tileSize;
    final double tolerance;

    private final Grid original;
    /** The cells that differ from the map, sorted, so that equal states are written alike. */
    private long[] changed = new long[16];

    private int changes;

    Terrain(TileMap map) {
        original = map.grid;
        grid = map.grid.copy();
        palette = map.palette.copy();
        tileSize = map.tileHeight();
        tolerance = tileSize * TOLERANCE_IN_TILES;
    }

    Palette.Tile tileAt(int column, int row) {
        return tileIn(grid, column, row);
    }

    void setTile(int column, int row, Palette.Tile tile) {
        grid.set(column, row, tile);
        long cell = ((long) row << Integer.SIZE) | Integer.toUnsignedLong(column);
        int at = Arrays.binarySearch(changed, 0, changes, cell);
        boolean differs = tile.id != tileIn(original, column, row).id;
        if (differs && at < 0) {
            if (changes == changed.length) {
                changed = Arrays.copyOf(changed, 2 * changes);
            }
            at = -at - 1;
            System.arraycopy(changed, at, changed, at + 1, changes++ - at);
            changed[at] = cell;
        } else if (!differs && at >= 0) {
            System.arraycopy(changed, at + 1, changed, at, --changes - at);
        }
    }

    void writeState(Snapshot out) {
        out.putInt(changes);
        for (int i = 0; i < changes; i++) {
            out.putLong(changed[i]);
            out.putInt(tileAt(column(changed[i]), row(changed[i])).id);
        }
        out.putInt(platforms.size());
        for (int i = 0; i < platforms.size(); i++) {
            platforms.get(i).writeState(out);
        }
    }

    void readState(Snapshot in) {
        while (changes > 0) {
            long cell = changed[changes - 1];
            setTile(column(cell), row(cell), tileIn(original, column(cell), row(cell)));
        }
        for (int count = in.getInt(); count > 0; count--) {
            long cell = in.getLong();
            setTile(column(cell), row(cell), palette.tileById(in.getInt()));
        }
        requireCount("platforms", in.getInt(), platforms.size());
        for (int i = 0; i < platforms.size(); i++) {
            platforms.get(i).readState(in);
        }
    }

    void writePlatform(@Nullable Platform2 platform, Snapshot out) {
        out.putInt(platform == null ? -1 : platforms.indexOf(platform));
    }

    @Nullable
    Platform2 readPlatform(Snapshot in) {
        int index = in.getInt();
        return index < 0 || index >= platforms.size() ? null : platforms.get(index);
    }

    static void requireCount(String what, int saved, int present) {
        if (saved != present) {
            throw new BadInputException(
                    "snapshot", "it holds " + saved + " " + what + ", but this world has " + present);
        }
    }

    private Palette.Tile tileIn(Grid cells, int column, int row) {
        Palette.Tile tile = cells.get(column, row);
        return tile == null ? palette.tileById(0) : tile;
    }

    private static int column(long cell) {
        return (int) cell;
    }

    private static int row(long cell) {
        return (int) (cell >> Integer.SIZE);
    }
}
