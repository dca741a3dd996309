package dev.footwork.levels;

import dev.footwork.brushes.Brush;
import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.Material;
import dev.footwork.brushes.Patch;
import dev.footwork.brushes.Point;
import dev.footwork.core.BadInputException;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.ShapeBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Collects a {@link Level3}, for the reader of a format. */
public final class LevelBuilder {
    /** The most triangles in a level. */
    public static final int MAX_TRIANGLES = 2_000_000;

    /** A Quake player's origin is this far above the feet. */
    private static final double ORIGIN_HEIGHT = 24;

    private final String source;
    private final LayerChoice layers;
    private final Map<Material, ShapeBuilder> shapes = new EnumMap<>(Material.class);
    private final List<Level3.Start> starts = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();

    /**
     * Starts an empty level.
     *
     * @param source its name in messages
     * @param collide as in {@link Levels#read(Path, List)}
     */
    public LevelBuilder(String source, List<String> collide) {
        this.source = source;
        layers = new LayerChoice(source, collide);
    }

    /** Notes that the file has geometry under this name, and returns whether the caller wants it. */
    public boolean collides(String layer, boolean byDefault) {
        return collides(List.of(layer), byDefault);
    }

    /** The same for geometry that goes by several names, the nearest last. */
    boolean collides(List<String> names, boolean byDefault) {
        return layers.collides(names, byDefault);
    }

    /** Takes the geometry of one material, with Y up. */
    public ShapeBuilder shape(Material material) {
        return shapes.computeIfAbsent(material, unused -> Shape.builder());
    }

    /** Notes one of the {@link Level3#files}, the level's own first. */
    public LevelBuilder addFile(Path file) {
        files.add(file);
        return this;
    }

    /** Adds one of the {@link Level3#starts}, the single player's first. */
    public LevelBuilder addStart(Level3.Start start) {
        starts.add(start);
        return this;
    }

    /** Adds brushes, patches and starts. Their x, y, z become x, z, -y, which turns the level and does not mirror it. */
    public LevelBuilder add(BrushLevel level) {
        for (Brush brush : level.brushes()) {
            addBrush(brush);
        }
        for (Patch patch : level.patches()) {
            if (!patch.material().isLiquid()) { // A surface holds no water.
                for (Patch.Facet facet : patch.facets()) {
                    shape(patch.material()).addTriangle(upright(List.of(facet.a(), facet.b(), facet.c())));
                }
            }
        }
        for (BrushLevel.Start start : level.starts()) {
            Point origin = start.origin();
            addStart(new Level3.Start(origin.x(), origin.z() - ORIGIN_HEIGHT, 0 - origin.y(), start.yaw() - 90));
        }
        return this;
    }

    /**
     * Builds the spatial index.
     *
     * @param unitSize the length of one unit, in metres
     * @throws BadInputException if nothing collides, or a layer that was asked for is not in the file
     */
    public Level3 build(String format, double unitSize) {
        layers.check();
        List<Level3.Part> parts = shapes.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .map(entry -> new Level3.Part(entry.getKey(), entry.getValue().build()))
                .toList();
        if (parts.isEmpty()) {
            throw new BadInputException(source, "nothing in it collides: " + layers.whyNothingCollides());
        }
        return new Level3(source, format, unitSize, parts, starts, layers.list(), files);
    }

    /** Readers call this before they build, so that a level past the limit costs little memory. */
    void checkTriangles(long count) {
        if (count > MAX_TRIANGLES) {
            throw new BadInputException(
                    source, "has more than the limit of " + MAX_TRIANGLES + " triangles; choose fewer layers");
        }
    }

    private void addBrush(Brush brush) {
        try {
            shape(brush.material()).addConvex(upright(brush.corners()));
        } catch (IllegalArgumentException tooThinForAHull) {
            for (Brush.Face face : brush.faces()) {
                List<Point> corners = face.corners();
                for (int i = 2; i < corners.size(); i++) {
                    shape(brush.material())
                            .addTriangle(upright(List.of(corners.get(0), corners.get(i - 1), corners.get(i))));
                }
            }
        }
    }

    private static double[] upright(List<Point> points) {
        double[] xyz = new double[3 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            xyz[3 * i] = points.get(i).x();
            xyz[3 * i + 1] = points.get(i).z();
            xyz[3 * i + 2] = 0 - points.get(i).y();
        }
        return xyz;
    }
}
