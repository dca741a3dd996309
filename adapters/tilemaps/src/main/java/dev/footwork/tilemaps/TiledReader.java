package dev.footwork.tilemaps;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Reads a Tiled map, with its groups, tilesets and templates. */
final class TiledReader {
    private static final long BYTES_PER_POINT = 40;

    private final Documents documents;
    private final Node map;
    private final Tilesets tilesets;
    private final Map<String, Tilesets> templateTilesets = new HashMap<>();
    private final CellData cellData;
    private final List<Layer> layers = new ArrayList<>();
    private final List<Marker> markers = new ArrayList<>();
    private long tileLayers;
    private long filledCells;
    private long flippedCells;
    private long sumOfIds;

    TiledReader(Documents documents, Node map) {
        if (!map.has("orientation") || map.text("type").equals("tileset")) {
            String type = map.text("type");
            throw map.fault(
                    List.of("tileset", "template", "world").contains(type)
                            ? "is a Tiled " + type + "; name a map that uses it"
                            : "is neither a Tiled map nor an LDtk project");
        }
        if (!map.text("orientation").equals("orthogonal")) {
            throw map.fault("the map is " + map.text("orientation") + ", and only orthogonal maps can be read");
        }
        this.documents = documents;
        cellData = new CellData(documents.budget);
        this.map = map;
        tilesets = new Tilesets(documents, map.children("tilesets"));
    }

    Drawing read() {
        readGroup(map, List.of(), 0, 0);
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("format", "Tiled");
        facts.put("tiled_version", map.text("tiledversion"));
        facts.put(
                "size",
                map.flag("infinite")
                        ? "infinite"
                        : (long) map.number("width", 0) + "x" + (long) map.number("height", 0));
        facts.put("tile_layers", tileLayers);
        facts.put("filled_cells", filledCells);
        facts.put("flipped_cells", flippedCells);
        facts.put("sum_of_ids", sumOfIds);
        facts.put("objects", markers.size());
        return new Drawing(map.positive("tilewidth"), map.positive("tileheight"), layers, markers, facts);
    }

    private void readGroup(Node group, List<Label> outer, double outerX, double outerY) {
        for (Node child : group.children("layers")) {
            List<Label> labels = Part.within(outer, TiledObjects.label(Label.Kind.LAYER, child));
            Node layer = child.at("layer " + Part.pathOf(labels));
            double x = outerX + layer.number("offsetx", 0);
            double y = outerY + layer.number("offsety", 0);
            String type = layer.text("type");
            if (type.equals("group")) {
                readGroup(layer, labels, x, y);
            } else if (type.equals("tilelayer")) {
                readCells(layer, labels, x, y);
            } else if (type.equals("objectgroup")) {
                List<List<Part>> objects = new ArrayList<>();
                for (Node object : layer.children("objects")) {
                    Node placed = object.at(layer.place() + ", object " + object.text("id"));
                    objects.add(counted(readObject(placed, labels, x, y)));
                }
                layers.add(new Layer.Objects(Part.pathOf(labels), objects));
            }
        }
    }

    private List<Part> counted(List<Part> parts) {
        parts.forEach(part -> documents.budget.spend(part.bytes()));
        return parts;
    }

    private void readCells(Node layer, List<Label> labels, double x, double y) {
        List<Layer.Block> blocks = new ArrayList<>();
        for (Node chunk : layer.children("chunks")) {
            blocks.add(new Layer.Block(
                    chunk.whole("x"), chunk.whole("y"), chunk.whole("width"), cellData.ofTiled(layer, chunk)));
        }
        if (layer.has("data") || (blocks.isEmpty() && !map.flag("infinite"))) {
            blocks.add(new Layer.Block(0, 0, layer.whole("width"), cellData.ofTiled(layer, layer)));
        }
        double width = map.positive("tilewidth");
        double height = map.positive("tileheight");
        Map<Integer, List<Part>> tiles = new LinkedHashMap<>();
        for (Layer.Block block : blocks) {
            for (int i = 0; i < block.ids.length; i++) {
                int id = block.ids[i];
                if ((id & Tilesets.ID_BITS) == 0) {
                    block.ids[i] = 0; // Flags on an empty cell mean nothing.
                    continue;
                }
                filledCells++;
                flippedCells += (id & ~Tilesets.ID_BITS) == 0 ? 0 : 1;
                sumOfIds += id & Tilesets.ID_BITS;
                if (!tiles.containsKey(id)) {
                    tiles.put(id, counted(tilesets.tile(id, layer).inCell(labels, width, height)));
                }
            }
        }
        tileLayers++;
        layers.add(new Layer.Cells(Part.pathOf(labels), x, y, width, height, blocks, tiles));
    }

    private List<Part> readObject(Node instance, List<Label> layer, double x, double y) {
        Node object = instance;
        Tilesets owner = tilesets;
        Map<String, String> properties = new LinkedHashMap<>();
        if (instance.has("template")) {
            Node template = documents.follow(instance, "template");
            object = new Node(instance.file(), instance.place(), new JsonObject());
            object.json().asMap().putAll(template.child("object").json().asMap());
            properties.putAll(TiledObjects.properties(object));
            object.json().asMap().putAll(instance.json().asMap());
            if (!instance.has("gid") && template.has("tileset")) {
                owner = templateTilesets.computeIfAbsent(
                        template.file(), file -> new Tilesets(documents, List.of(template.child("tileset"))));
            }
        }
        properties.putAll(TiledObjects.properties(instance));
        documents.budget.spend(Label.bytes(properties));
        String className = TiledObjects.label(Label.Kind.OBJECT, object).className();
        var label = new Label(Label.Kind.OBJECT, object.text("name"), className, properties);
        List<Label> labels = Part.within(layer, label);

        int id = object.has("gid") ? CellData.id(object, object.get("gid")) : 0;
        if (id == 0) {
            Outline outline = TiledObjects.outline(object).shifted(x, y);
            List<Marker.Point> points = object.has("polyline") || object.has("polygon") ? outline.points() : List.of();
            documents.budget.spend(BYTES_PER_POINT * points.size());
            markers.add(outline.toMarker(instance.text("id"), label, layer, points));
            boolean onlyAMarker = object.flag("point") || object.has("text");
            return onlyAMarker ? List.of() : List.of(new Part(labels, outline, false, object.place()));
        }
        TiledTile tile = owner.tile(id, object);
        UnaryOperator<Outline> inLayer = tile.asObject(object);
        UnaryOperator<Outline> placement = outline -> inLayer.apply(outline).shifted(x, y);
        tile.label().properties().forEach(properties::putIfAbsent);
        var shown = new Label(
                label.kind(), label.name(), className.isEmpty() ? tile.label().className() : className, properties);
        markers.add(placement.apply(tile.bounds()).toMarker(instance.text("id"), shown, layer, List.of()));
        // The object's label comes again after the tile's, since its properties win.
        return tile.parts(labels, placement).stream()
                .map(part ->
                        new Part(Part.within(part.labels(), label), part.outline(), part.drawnOnTile(), part.place()))
                .toList();
    }
}
