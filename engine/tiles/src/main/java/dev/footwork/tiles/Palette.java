package dev.footwork.tiles;

import dev.footwork.core.BadInputException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Numbers the tiles and surfaces of a level in the order of their first use, so that a snapshot can name them. */
final class Palette {
    /** A tile's shape, scaled to the size of a cell. */
    static final class Tile {
        final int id;
        final Shape2 shape;
        final Piece[] pieces;

        private Tile(int id, Shape2 shape, Piece[] pieces) {
            this.id = id;
            this.shape = shape;
            this.pieces = pieces;
        }
    }

    private static final long BYTES_PER_ENTRY = 130;

    private final double tileWidth;
    private final double tileHeight;
    private final List<Tile> tiles = new ArrayList<>();
    private final List<Surface2> surfaces = new ArrayList<>();
    private final IdentityHashMap<Shape2, Tile> tileOfShape = new IdentityHashMap<>();
    private final IdentityHashMap<Surface2, Integer> idOfSurface = new IdentityHashMap<>();
    private boolean anyZoneOrLadder;
    private long pieceCount;

    Palette(double tileWidth, double tileHeight) {
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        note(Surface2.NORMAL);
        tile(Shape2.EMPTY);
    }

    Palette copy() {
        var copy = new Palette(tileWidth, tileHeight);
        surfaces.forEach(copy::note);
        for (Tile tile : tiles.subList(1, tiles.size())) {
            copy.tiles.add(tile);
            copy.tileOfShape.put(tile.shape, tile);
        }
        copy.anyZoneOrLadder = anyZoneOrLadder;
        return copy;
    }

    Tile tile(Shape2 shape) {
        Tile tile = tileOfShape.get(shape);
        if (tile == null) {
            if (!shape.fitsInTile()) {
                throw new IllegalArgumentException(
                        "a tile must lie within (0, 0) to (1, 1); add a larger shape with TileMap.Builder.shape");
            }
            tile = new Tile(tiles.size(), shape, piecesOf(shape.transformed(tileWidth, tileHeight, 0, 0)));
            tiles.add(tile);
            tileOfShape.put(shape, tile);
        }
        return tile;
    }

    Piece[] piecesOf(Shape2 shape) {
        for (Piece piece : shape.pieces) {
            note(piece.surface);
            anyZoneOrLadder |= piece.solidity == Solidity.ZONE || piece.solidity == Solidity.LADDER;
        }
        pieceCount += shape.pieces.size();
        return shape.pieces.toArray(new Piece[0]);
    }

    long bytes() {
        return BYTES_PER_ENTRY * (pieceCount + tiles.size() + surfaces.size());
    }

    /** False lets a character skip looking for water, wind and ladders. */
    boolean anyZoneOrLadder() {
        return anyZoneOrLadder;
    }

    int idOf(Surface2 surface) {
        Integer id = idOfSurface.get(surface);
        return id == null ? 0 : id;
    }

    Tile tileById(int id) {
        return known(tiles, id);
    }

    Surface2 surfaceById(int id) {
        return known(surfaces, id);
    }

    private void note(Surface2 surface) {
        if (idOfSurface.putIfAbsent(surface, surfaces.size()) == null) {
            surfaces.add(surface);
        }
    }

    private static <T> T known(List<T> list, int id) {
        if (id < 0 || id >= list.size()) {
            throw new BadInputException(
                    "snapshot", "it uses a tile that this world has not met; call registerTile for each, in order");
        }
        return list.get(id);
    }
}
