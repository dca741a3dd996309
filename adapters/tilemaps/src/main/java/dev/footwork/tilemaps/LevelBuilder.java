package dev.footwork.tilemaps;

import dev.footwork.core.BadInputException;
import dev.footwork.tiles.Rect2;
import dev.footwork.tiles.Shape2;
import dev.footwork.tiles.TileMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Applies the rules to a drawing, and puts what they pick into a map. */
final class LevelBuilder {
    /** Roughly what one convex part of a shape takes on the heap. */
    private static final long BYTES_PER_PIECE = 130;

    /** The share of its side by which a tile may overhang its cell. */
    private static final double ROUNDING = 1e-9;

    private final String source;
    private final Drawing drawing;
    private final List<CollisionRule> rules;
    private final String choice;
    private final TileMap.Builder map;
    private final Map<List<Shape2>, Shape2> overlaid = new HashMap<>();
    private final Map<String, TileLevel.LayerUse> uses = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Budget budget;

    LevelBuilder(String source, Drawing drawing, List<CollisionRule> given, Budget budget) {
        this.budget = budget;
        this.source = source;
        this.drawing = drawing;
        map = TileMap.builder(drawing.tileWidth(), drawing.tileHeight());
        for (CollisionRule rule : given) {
            if (drawing.parts().noneMatch(rule::picks)) {
                throw new BadInputException(source, "nothing in it fits " + rule + "; " + layerNames());
            }
        }
        rules = new ArrayList<>(given);
        // Rules that only take things away start from the automatic choice.
        CollisionRule automatic = given.stream().allMatch(CollisionRule::ignores)
                ? Conventions.choose(drawing, line -> warnings.add(source + ": " + line))
                : null;
        if (automatic != null) {
            rules.add(0, automatic);
        }
        choice = rules.stream().map(CollisionRule::toString).collect(Collectors.joining(", "));
    }

    TileLevel build(List<Path> files) {
        for (Layer layer : drawing.layers()) {
            try {
                if (layer instanceof Layer.Cells cells) {
                    addCells(cells);
                } else {
                    addObjects((Layer.Objects) layer);
                }
            } catch (IllegalArgumentException e) {
                throw new BadInputException(source, "layer " + layer.path(), String.valueOf(e.getMessage()));
            }
        }
        List<String> colliding = uses.values().stream()
                .filter(use -> use.colliding() > 0)
                .map(TileLevel.LayerUse::name)
                .toList();
        if (colliding.isEmpty()) {
            throw new BadInputException(
                    source, "it yields no collision: draw some, or choose what collides; " + layerNames());
        }
        String account = choice + " (in " + String.join(", ", colliding) + ")";
        return new ReadLevel(
                source,
                map.build(),
                drawing.markers(),
                account,
                List.copyOf(uses.values()),
                List.copyOf(warnings),
                files,
                drawing.facts());
    }

    private void addObjects(Layer.Objects layer) {
        long colliding = 0;
        for (List<Part> object : layer.objects()) {
            Shape2 shape = shapeOf(object);
            addFree(shape);
            colliding += shape.isEmpty() ? 0 : 1;
        }
        count(layer, layer.objects().size(), colliding);
    }

    private void addCells(Layer.Cells layer) {
        double width = drawing.tileWidth();
        double height = drawing.tileHeight();
        boolean onGrid = layer.cellWidth() == width
                && layer.cellHeight() == height
                && layer.x() % width == 0
                && layer.y() % height == 0;
        Map<Integer, Shape2> shapes = new HashMap<>();
        Map<Integer, Shape2> tiles = new HashMap<>();
        layer.tiles().forEach((id, parts) -> {
            Shape2 shape = shapeOf(parts);
            budget.spend(2 * BYTES_PER_PIECE * pieceCount(shape));
            Shape2 tile = shape.transformed(1 / width, 1 / height, 0, 1);
            if (!shape.isEmpty()) {
                shapes.put(id, shape);
            }
            if (onGrid && fitsInTile(tile)) {
                tiles.put(id, tile);
            }
        });
        long filled = 0;
        long colliding = 0;
        for (Layer.Block block : layer.blocks()) {
            for (int i = 0; i < block.ids.length; i++) {
                filled += block.ids[i] == 0 ? 0 : 1;
                Shape2 shape = block.ids[i] == 0 ? null : shapes.get(block.ids[i]);
                if (shape != null) {
                    int column = block.column + i % block.columns;
                    int row = block.row + i / block.columns;
                    place(
                            shape,
                            tiles.get(block.ids[i]),
                            layer.x() + column * layer.cellWidth(),
                            layer.y() + row * layer.cellHeight());
                    colliding++;
                }
            }
        }
        count(layer, filled, colliding);
    }

    /** As a tile where it is one, which the game can then change; otherwise as a free shape. */
    private void place(Shape2 shape, @Nullable Shape2 tile, double left, double top) {
        if (tile == null) {
            addFree(shape.transformed(1, 1, left, -top));
            return;
        }
        int column = (int) Math.rint(left / drawing.tileWidth());
        int row = -1 - (int) Math.rint(top / drawing.tileHeight());
        Shape2 below = map.tileAt(column, row);
        map.tile(
                column,
                row,
                below.isEmpty() ? tile : overlaid.computeIfAbsent(List.of(below, tile), pair -> below.plus(tile)));
        budget.requireRoomFor(map.bytes());
    }

    private void addFree(Shape2 shape) {
        map.shape(shape);
        budget.requireRoomFor(map.bytes());
    }

    private Shape2 shapeOf(List<Part> parts) {
        Shape2 all = Shape2.EMPTY;
        long pieces = 0;
        for (Part part : parts) {
            CollisionRule rule = lastRuleFor(part);
            if (rule == null || rule.ignores()) {
                continue;
            }
            try {
                Shape2 shape = rule.shapeOf(part);
                if (shape.isEmpty()) {
                    warnings.add(source + ", " + part.place() + ": has no area and no length, so it cannot collide");
                }
                pieces += pieceCount(shape);
                budget.requireRoomFor(2 * BYTES_PER_PIECE * pieces);
                all = all.plus(shape);
            } catch (IllegalArgumentException e) {
                throw new BadInputException(source, part.place(), String.valueOf(e.getMessage()));
            }
        }
        return all;
    }

    private static int pieceCount(Shape2 shape) {
        int[] count = {0};
        shape.draw((solidity, surface, corners) -> count[0]++);
        return count[0];
    }

    private static boolean fitsInTile(Shape2 tile) {
        Rect2 bounds = tile.bounds();
        return Math.min(bounds.left(), bounds.bottom()) >= -ROUNDING
                && Math.max(bounds.right(), bounds.top()) <= 1 + ROUNDING;
    }

    private @Nullable CollisionRule lastRuleFor(Part part) {
        for (int i = rules.size() - 1; i >= 0; i--) {
            if (rules.get(i).picks(part)) {
                return rules.get(i);
            }
        }
        return null;
    }

    /** The levels of an LDtk world have the same layers, which count as one. */
    private void count(Layer layer, long items, long colliding) {
        uses.merge(
                layer.path(),
                new TileLevel.LayerUse(layer.path(), items, colliding),
                (a, b) -> new TileLevel.LayerUse(a.name(), a.items() + b.items(), a.colliding() + b.colliding()));
    }

    private String layerNames() {
        List<String> names =
                drawing.layers().stream().map(Layer::path).distinct().limit(20).toList();
        return names.isEmpty() ? "it has no tile or object layer" : "its layers are " + String.join(", ", names);
    }
}
