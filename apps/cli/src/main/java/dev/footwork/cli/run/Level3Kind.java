package dev.footwork.cli.run;

import dev.footwork.brushes.Point;
import dev.footwork.classic.ClassicLevels;
import dev.footwork.core.BadInputException;
import dev.footwork.levels.Level3;
import dev.footwork.motion.collision.Region;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.plot.MapPlot;
import dev.footwork.plot.Palette;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/** 3D levels: meshes, brushes and Doom maps. */
final class Level3Kind implements LevelKind {
    /** Walls are drawn where they stand this many metres over the floor. */
    private static final double WALL_CUT = 1;

    private static final double HEADROOM = 3;

    @Override
    public boolean reads(Path file) {
        return ClassicLevels.reads(file);
    }

    @Override
    public PresetRun<?> start(Choice level, Start start) {
        return new Level3Run(read(level), start, level.warn());
    }

    @Override
    public Report describe(Choice choice) {
        Level3 level = read(choice);
        Optional<Level3.Start> start = startOf(level);
        var facts = new LinkedHashMap<String, Object>();
        facts.put("format", level.format());
        List<String> maps = ClassicLevels.namesIn(choice.file());
        if (!maps.isEmpty()) {
            facts.put("maps", maps);
        }
        facts.put("unit_metres", level.unitSize());
        facts.put("triangles", sum(level, Shape::triangleCount) + sum(level, Shape::droppedTriangles));
        facts.put("zero_area", sum(level, Shape::droppedTriangles));
        facts.put("solids", sum(level, Shape::solidCount));
        facts.put("materials", trianglesByMaterial(level));
        facts.put("min", List.of(least(level, Region::minX), least(level, Region::minY), least(level, Region::minZ)));
        facts.put("max", List.of(most(level, Region::maxX), most(level, Region::maxY), most(level, Region::maxZ)));
        facts.put("marked_starts", level.starts().size());
        facts.put("start", start.map(at -> List.of(at.x(), at.y(), at.z())).orElse(List.of()));
        start.ifPresent(at -> facts.put("start_yaw", at.yaw()));
        facts.put("collides", layers(level, true));
        facts.put("left_out", layers(level, false));
        return new Report(facts, () -> picture(level, start), level.files());
    }

    /** Seen from above, with x to the right and z down. */
    static FloorPlan planOf(Level3 level) {
        var plan = new FloorPlan();
        for (Level3.Part part : level.parts()) {
            // Swapping y and z mirrors a triangle, so two corners swap as well.
            part.shape()
                    .forEachTriangle((a, b, c) -> plan.add(
                            List.of(onPlan(a), onPlan(c), onPlan(b)),
                            part.material().isLiquid()));
        }
        return plan;
    }

    static String unitOf(Level3 level) {
        return level.unitSize() == 1 ? "m" : "units";
    }

    private static Point onPlan(Vec3 corner) {
        return new Point(corner.x, corner.z, corner.y);
    }

    private static Level3 read(Choice choice) {
        Level3 level = ClassicLevels.read(choice.file(), choice.map(), choice.collide(), choice.warn());
        return level.withUnitSize(choice.unitSize().orElse(level.unitSize()));
    }

    private static Optional<Level3.Start> startOf(Level3 level) {
        try {
            return Optional.of(level.start());
        } catch (BadInputException noFloor) {
            return Optional.empty();
        }
    }

    private static MapPlot picture(Level3 level, Optional<Level3.Start> start) {
        double floor = start.map(Level3.Start::y).orElse(least(level, Region::minY));
        // A level of brushes has roofs, which lie well above its highest start.
        OptionalDouble highest =
                level.starts().stream().mapToDouble(Level3.Start::y).max();
        double top = highest.isPresent() && sum(level, Shape::solidCount) > 0
                ? highest.getAsDouble() + HEADROOM / level.unitSize()
                : Double.POSITIVE_INFINITY;
        MapPlot map = planOf(level)
                .draw(top, floor + WALL_CUT / level.unitSize())
                .yDown()
                .unit(unitOf(level));
        level.starts().forEach(at -> map.dot(Palette.GREEN, at.x(), at.z()));
        start.ifPresent(at -> map.dot(Palette.GREEN, at.x(), at.z()).label(Palette.TEXT, at.x(), at.z(), "start"));
        return map;
    }

    private static Map<String, Integer> trianglesByMaterial(Level3 level) {
        var counts = new LinkedHashMap<String, Integer>();
        level.parts()
                .forEach(part ->
                        counts.put(Numerals.cell(part.material()), part.shape().triangleCount()));
        return counts;
    }

    private static List<String> layers(Level3 level, boolean collides) {
        return level.layers().stream()
                .filter(layer -> layer.collides() == collides)
                .map(Level3.Layer::name)
                .toList();
    }

    private static int sum(Level3 level, ToIntFunction<Shape> count) {
        return level.parts().stream().map(Level3.Part::shape).mapToInt(count).sum();
    }

    private static double least(Level3 level, ToDoubleFunction<Region> side) {
        return 0 - most(level, bounds -> -side.applyAsDouble(bounds));
    }

    private static double most(Level3 level, ToDoubleFunction<Region> side) {
        return level.parts().stream()
                .map(part -> part.shape().bounds())
                .mapToDouble(side)
                .max()
                .orElseThrow();
    }
}
