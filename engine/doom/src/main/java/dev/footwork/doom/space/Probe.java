package dev.footwork.doom.space;

import dev.footwork.doom.map.MapData;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Tests a player's box against the walls at many places close together. For each small tile of places it remembers the
 * few lines, in the blockmap's order, that a box there can touch, and the BSP branch under which all of it lies. Its
 * answers are those of {@link Footprint#clearsBlockmap}, as long as the grid does not change and the footprint has not
 * overflowed.
 */
public final class Probe {
    private static final int TO_TILES = Fixed.BITS + 2;
    private static final int TILE = 1 << TO_TILES;
    /** Tiles this far apart take each other's place. */
    private static final int SIDE = 128;

    private static final class Tile {
        int column;
        int row;
        int radius;
        int branch;
        /** -1 if boxes in this tile do not all cover the same cells. */
        int count;

        Line[] lines = new Line[4];
    }

    public final Footprint footprint;

    private final Terrain terrain;
    private final Visits visits;
    private final @Nullable Tile[] tiles = new Tile[SIDE * SIDE];
    private final Area area = new Area();
    private int sector;

    public Probe(Terrain terrain) {
        this.terrain = terrain;
        footprint = new Footprint(terrain);
        visits = new Visits(terrain.level.lines.length);
    }

    /** Whether no line blocks a player's box around (x, y). The rest of the answer is in {@link #footprint}. */
    public boolean clearsWalls(int x, int y, int radius) {
        int column = x >> TO_TILES;
        int row = y >> TO_TILES;
        int place = (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
        Tile tile = tiles[place];
        if (tile == null || tile.column != column || tile.row != row || tile.radius != radius) {
            tile = survey(place, column, row, radius);
        }
        sector = terrain.sectorAt(tile.branch, x, y);
        footprint.place(x, y, radius, sector);
        return tile.count < 0
                ? footprint.clearsBlockmap(Footprint.STOPS_PLAYERS)
                : footprint.clears(tile.lines, tile.count, Footprint.STOPS_PLAYERS);
    }

    /** The sector at the centre of the last test. */
    public int sector() {
        return sector;
    }

    private Tile survey(int place, int column, int row, int radius) {
        Tile tile = tiles[place];
        if (tile == null) {
            tile = new Tile();
            tiles[place] = tile;
        }
        tile.column = column;
        tile.row = row;
        tile.radius = radius;
        int x = column << TO_TILES;
        int y = row << TO_TILES;
        area.set(x, y, x + TILE - 1L, y + TILE - 1L);
        tile.branch = branchOver();
        area.grow(radius);
        Grid grid = terrain.grid;
        boolean sameCells = true;
        for (int side = -radius, i = 0; i < 2; i++, side = radius) {
            sameCells &= grid.column(x + side) == grid.column(x + TILE - 1 + side)
                    && grid.row(y + side) == grid.row(y + TILE - 1 + side);
        }
        tile.count = -1;
        if (sameCells) {
            list(tile);
        }
        return tile;
    }

    private int branchOver() {
        int child = terrain.level.root();
        while (child >= 0) {
            MapData.Node node = terrain.level.nodes[child];
            if (area.mayStraddle(node.x(), node.y(), node.dx(), node.dy())) {
                break;
            }
            child = Level.childAt(node, (int) area.left, (int) area.bottom);
        }
        return child;
    }

    private void list(Tile tile) {
        Grid grid = terrain.grid;
        tile.count = 0;
        visits.startQuery();
        for (int column = grid.column((int) area.left); column <= grid.column((int) area.right); column++) {
            for (int row = grid.row((int) area.bottom); row <= grid.row((int) area.top); row++) {
                for (Line line : terrain.linesIn(column, row)) {
                    if (area.meets(line) && visits.isFirst(line.index)) {
                        if (tile.count == tile.lines.length) {
                            tile.lines = Arrays.copyOf(tile.lines, 2 * tile.count);
                        }
                        tile.lines[tile.count++] = line;
                    }
                }
            }
        }
    }
}
