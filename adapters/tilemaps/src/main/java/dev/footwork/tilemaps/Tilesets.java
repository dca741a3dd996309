package dev.footwork.tilemaps;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tilesets of a map or a template, by the first id of each. */
final class Tilesets {
    static final int ID_BITS = 0x0FFF_FFFF;

    private static final long BYTES_PER_TILE = 80;

    private record Tileset(Node node, Map<Integer, Node> tiles) {}

    private final TreeMap<Integer, Tileset> byFirstId = new TreeMap<>();

    Tilesets(Documents documents, List<Node> references) {
        for (Node reference : references) {
            Node node = reference.has("source") ? documents.follow(reference, "source") : reference;
            node = node.at("tileset " + node.text("name"));
            Map<Integer, Node> tiles = tilesOf(node);
            documents.budget.spend(BYTES_PER_TILE * tiles.size());
            byFirstId.put(reference.whole("firstgid"), new Tileset(node, tiles));
        }
    }

    /** The tile for an id with its flip flags; {@code user} is blamed if there is none. */
    TiledTile tile(int flaggedId, Node user) {
        int id = flaggedId & ID_BITS;
        Map.Entry<Integer, Tileset> entry = byFirstId.floorEntry(id);
        if (entry == null) {
            throw user.fault("tile " + id + " is in no tileset");
        }
        int index = id - entry.getKey();
        Node tileset = entry.getValue().node();
        Node tile = entry.getValue().tiles().getOrDefault(index, new Node(tileset.file(), "", new JsonObject()));
        return new TiledTile(tileset, tile.at(tileset.place() + ", tile " + index), flaggedId);
    }

    private static Map<Integer, Node> tilesOf(Node tileset) {
        Map<Integer, Node> tiles = new HashMap<>();
        if (tileset.get("tiles").isJsonObject()) { // Before Tiled 1.2.
            Node old = tileset.child("tiles");
            old.json().keySet().forEach(key -> tiles.put(CellData.id(old, new JsonPrimitive(key)), old.child(key)));
        } else {
            tileset.children("tiles").forEach(tile -> tiles.put(tile.whole("id"), tile));
        }
        return tiles;
    }
}
