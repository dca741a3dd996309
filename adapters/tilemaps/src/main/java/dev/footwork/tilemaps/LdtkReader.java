package dev.footwork.tilemaps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an LDtk project: one level, or all the levels of a world in their places. */
final class LdtkReader {
    /** Levels in a row or a column have no place in the world, so each starts at the origin. */
    private record World(String name, boolean linear, List<Node> levels) {}

    private final Documents documents;
    private final Node project;
    private final CellData cellData;
    private final List<Layer> layers = new ArrayList<>();
    private final List<Marker> markers = new ArrayList<>();

    LdtkReader(Documents documents, Node project) {
        this.documents = documents;
        cellData = new CellData(documents.budget);
        this.project = project;
    }

    Drawing read(@Nullable String wanted) {
        List<World> worlds = worlds();
        World picked = pick(worlds, wanted);
        for (Node level : picked.levels()) {
            double x = picked.linear() ? 0 : level.number("worldX", 0);
            double y = picked.linear() ? 0 : level.number("worldY", 0);
            layersOf(level).forEach(layer -> readLayer(layer, x, y));
        }
        double grid = gridSize();
        return new Drawing(grid, grid, layers, markers, facts(worlds, picked));
    }

    private List<World> worlds() {
        if (project.has("layerInstances")) { // A level file without its project.
            boolean linear = project.number("worldX", 0) == -1 && project.number("worldY", 0) == -1;
            return List.of(new World("", linear, List.of(project)));
        }
        List<Node> worlds = project.children("worlds");
        return (worlds.isEmpty() ? List.of(project) : worlds)
                .stream()
                        .map(world -> new World(
                                world.text("identifier"),
                                world.text("worldLayout").startsWith("Linear"),
                                world.children("levels")))
                        .filter(world -> !world.levels().isEmpty())
                        .toList();
    }

    private World pick(List<World> worlds, @Nullable String wanted) {
        for (World world : worlds) {
            if (wanted == null || world.name().equalsIgnoreCase(wanted)) {
                // Levels at other depths lie over these, so they cannot share a plane with them.
                String depth = world.levels().get(0).text("worldDepth");
                return new World(
                        world.name(),
                        world.linear(),
                        world.levels().stream()
                                .filter(level -> level.text("worldDepth").equals(depth))
                                .limit(world.linear() ? 1 : Long.MAX_VALUE)
                                .toList());
            }
            for (Node level : world.levels()) {
                String name = level.text("identifier");
                if (name.equalsIgnoreCase(wanted) || (world.name() + "/" + name).equalsIgnoreCase(wanted)) {
                    return new World(world.name(), world.linear(), List.of(level));
                }
            }
        }
        List<String> names = names(worlds.stream().flatMap(world -> world.levels().stream()));
        throw project.fault(
                names.isEmpty()
                        ? "it has no levels"
                        : "it has no level " + wanted + "; there are " + String.join(", ", names));
    }

    private List<Node> layersOf(Node level) {
        String place = "level " + level.text("identifier");
        Node whole = level.has("externalRelPath") && !level.has("layerInstances")
                ? documents.follow(level.at(place), "externalRelPath")
                : level;
        return whole.at(place).children("layerInstances").stream()
                .map(layer -> layer.at(place + ", layer " + layer.text("__identifier")))
                .toList();
    }

    private void readLayer(Node layer, double levelX, double levelY) {
        String name = layer.text("__identifier");
        List<Label> labels = List.of(new Label(Label.Kind.LAYER, name, "", Map.of()));
        double x = levelX + layer.number("__pxTotalOffsetX", 0);
        double y = levelY + layer.number("__pxTotalOffsetY", 0);
        if (layer.text("__type").equals("Entities")) {
            layers.add(new Layer.Objects(
                    name,
                    layer.children("entityInstances").stream()
                            .map(entity -> readEntity(entity, labels, x, y))
                            .toList()));
            return;
        }
        double grid = layer.positive("__gridSize");
        int count = cellData.reserve(layer, "__cWid", "__cHei");
        boolean intGrid = layer.text("__type").equals("IntGrid");
        int[] ids = intGrid ? values(layer, count) : paintedCells(layer, count);
        Map<Integer, List<Part>> tiles = new LinkedHashMap<>();
        Arrays.stream(ids).filter(id -> id != 0).distinct().forEach(id -> {
            Label label = intGrid
                    ? new Label(Label.Kind.VALUE, String.valueOf(id), valueName(layer, id), Map.of())
                    : new Label(Label.Kind.TILE, "", "", Map.of());
            var part = new Part(Part.within(labels, label), Outline.rectangle(grid, grid), false, layer.place());
            documents.budget.spend(part.bytes());
            tiles.put(id, List.of(part));
        });
        layers.add(new Layer.Cells(
                name, x, y, grid, grid, List.of(new Layer.Block(0, 0, layer.whole("__cWid"), ids)), tiles));
    }

    private static int[] values(Node layer, int count) {
        if (layer.has("intGridCsv")) {
            return CellData.ofArray(layer, "intGridCsv", count);
        }
        int[] ids = new int[count];
        for (Node cell : layer.children("intGrid")) { // Before LDtk 0.8, values were listed singly and began at 0.
            int index = cell.whole("coordId");
            if (index < 0 || index >= count) {
                throw layer.fault("cell " + index + " is outside the layer");
            }
            ids[index] = cell.whole("v") + 1;
        }
        return ids;
    }

    private static int[] paintedCells(Node layer, int count) {
        int[] ids = new int[count];
        int columns = layer.whole("__cWid");
        int rows = layer.whole("__cHei");
        double grid = layer.positive("__gridSize");
        for (Node tile : layer.children(layer.text("__type").equals("Tiles") ? "gridTiles" : "autoLayerTiles")) {
            int column = (int) Math.rint(tile.element("px", 0) / grid);
            int row = (int) Math.rint(tile.element("px", 1) / grid);
            if (column >= 0 && column < columns && row >= 0 && row < rows) {
                ids[row * columns + column] = 1;
            }
        }
        return ids;
    }

    private String valueName(Node layer, int value) {
        for (Node definition : project.child("defs").children("layers")) {
            if (definition.text("identifier").equals(layer.text("__identifier"))) {
                List<Node> values = definition.children("intGridValues");
                for (int i = 0; i < values.size(); i++) {
                    if (values.get(i).number("value", i + 1) == value) {
                        return values.get(i).text("identifier");
                    }
                }
            }
        }
        return "";
    }

    private List<Part> readEntity(Node entity, List<Label> layer, double x, double y) {
        String name = entity.text("__identifier");
        double width = entity.number("width", 0);
        double height = entity.number("height", 0);
        double pivotX = entity.has("__pivot") ? entity.element("__pivot", 0) : 0;
        double pivotY = entity.has("__pivot") ? entity.element("__pivot", 1) : 0;
        Outline outline = Outline.rectangle(width, height)
                .shifted(x + entity.element("px", 0) - pivotX * width, y + entity.element("px", 1) - pivotY * height);
        Map<String, String> fields = new LinkedHashMap<>();
        entity.children("fieldInstances")
                .forEach(field -> fields.put(field.text("__identifier"), field.text("__value")));
        documents.budget.spend(3 * Label.bytes(fields));
        var label = new Label(Label.Kind.ENTITY, name, name, fields);
        markers.add(outline.toMarker(entity.text("iid"), label, layer, List.of()));
        return List.of(new Part(Part.within(layer, label), outline, false, entity.place() + ", entity " + name));
    }

    /** The project's usual grid, unless no IntGrid layer uses it. */
    private double gridSize() {
        double usual = project.has("defaultGridSize") ? project.positive("defaultGridSize") : 16;
        List<Double> sizes = layers.stream()
                .filter(layer -> layer.things()
                        .anyMatch(parts -> parts.get(0).anyLabel(label -> label.kind() == Label.Kind.VALUE)))
                .map(layer -> ((Layer.Cells) layer).cellWidth())
                .toList();
        return sizes.isEmpty() || sizes.contains(usual) ? usual : sizes.get(0);
    }

    private Map<String, Object> facts(List<World> worlds, World picked) {
        List<Node> levels =
                worlds.stream().flatMap(world -> world.levels().stream()).toList();
        long cells = 0;
        long entities = 0;
        long shifted = 0;
        for (Node level : levels) {
            for (Node layer : layersOf(level)) {
                cells += layer.has("intGridCsv")
                        ? layer.array("intGridCsv").asList().stream()
                                .filter(value -> CellData.id(layer, value) != 0)
                                .count()
                        : layer.array("intGrid").size();
                entities += layer.array("entityInstances").size();
                shifted += layer.number("__pxTotalOffsetX", 0) != 0 || layer.number("__pxTotalOffsetY", 0) != 0 ? 1 : 0;
            }
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("format", "LDtk");
        facts.put("json_version", project.text("jsonVersion"));
        facts.put("worlds", project.array("worlds").size());
        facts.put("levels", levels.size());
        facts.put("nonzero_intgrid_cells", cells);
        facts.put("entities", entities);
        facts.put("layers_with_offset", shifted);
        facts.put("level_names", names(levels.stream()));
        facts.put("levels_read", names(picked.levels().stream()));
        return facts;
    }

    private static List<String> names(Stream<Node> levels) {
        return levels.map(level -> level.text("identifier")).toList();
    }
}
