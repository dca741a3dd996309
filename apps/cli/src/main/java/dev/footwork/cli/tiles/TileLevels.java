package dev.footwork.cli.tiles;

import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.PresetRun;
import dev.footwork.core.BadInputException;
import dev.footwork.tilemaps.CollisionRule;
import dev.footwork.tilemaps.Marker;
import dev.footwork.tilemaps.TileLevel;
import dev.footwork.tilemaps.TileMaps;
import dev.footwork.tilemaps.internal.Counted;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Tiled maps and LDtk projects. */
public final class TileLevels implements LevelKind {
    public TileLevels() {}

    @Override
    public boolean reads(Path file) {
        return TileMaps.reads(file);
    }

    @Override
    public Report describe(Choice choice) {
        TileLevel level = read(choice);
        var bounds = new Bounds();
        Map<String, Object> kinds = new TreeMap<>();
        level.map().draw((solidity, surface, corners) -> {
            bounds.include(corners);
            kinds.merge(Look.of(solidity, surface).title, 1L, (a, b) -> (Long) a + (Long) b);
        });
        Map<String, Object> facts = new LinkedHashMap<>(((Counted) level).facts());
        facts.put("tile", List.of(level.map().tileWidth(), level.map().tileHeight()));
        facts.put("choice", level.choice());
        facts.put("collides", layerNames(level, true));
        facts.put("left_out", layerNames(level, false));
        facts.put("layers", layersOf(level));
        facts.put("convex_parts", kinds);
        facts.put("min", List.of(bounds.left, 0 - bounds.top));
        facts.put("max", List.of(bounds.right, 0 - bounds.bottom));
        facts.put("start", level.markedStart().map(TileLevels::placeOf).orElse(List.of()));
        return new Report(
                facts,
                () -> LevelPicture.of(choice.file(), level, bounds.grownBy(bounds.longerSide() / 25)),
                level.files());
    }

    @Override
    public PresetRun<?> start(Choice choice, Start start) {
        return new TileRun(choice, read(choice), start);
    }

    static TileLevel read(Choice choice, List<CollisionRule> rules) {
        return TileMaps.read(choice.file(), choice.map().isEmpty() ? null : choice.map(), rules);
    }

    private static TileLevel read(Choice choice) {
        if (choice.unitSize().isPresent()) {
            throw new BadInputException("--unit", "is for 3D levels; 2D settings are in tiles, and suit any tile size");
        }
        TileLevel level =
                read(choice, choice.collide().stream().map(CollisionRule::parse).toList());
        level.warnings().forEach(choice.warn());
        return level;
    }

    private static Map<String, Object> layersOf(TileLevel level) {
        Map<String, Object> layers = new LinkedHashMap<>();
        for (TileLevel.LayerUse layer : level.layers()) {
            Map<String, Object> counts = new LinkedHashMap<>();
            counts.put("items", layer.items());
            counts.put("colliding", layer.colliding());
            layers.put(layer.name(), counts);
        }
        return layers;
    }

    private static List<String> layerNames(TileLevel level, boolean collides) {
        return level.layers().stream()
                .filter(layer -> (layer.colliding() > 0) == collides)
                .map(TileLevel.LayerUse::name)
                .toList();
    }

    private static List<Double> placeOf(Marker marker) {
        return List.of(marker.x(), 0 - marker.y());
    }
}
