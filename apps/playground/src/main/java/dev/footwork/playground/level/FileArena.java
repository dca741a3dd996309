package dev.footwork.playground.level;

import dev.footwork.brushes.MapFile;
import dev.footwork.brushes.Material;
import dev.footwork.cli.run.LevelKind;
import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import dev.footwork.levels.Level3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.quake.world.QuakeLevel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A 3D level from the user's file. */
final class FileArena extends Arena3 {
    /** The exact rules collide with brushes, so each triangle of a mesh becomes one. */
    private static final int MAX_TRIANGLES_AS_BRUSHES = 30_000;

    private static final Set<String> MESHES = Set.of("gltf", "glb", "obj", "wad");

    private final LevelKind.Choice source;
    private final List<String> maps;
    private final List<Stop> stops = new ArrayList<>();

    FileArena(LevelKind.Choice source, Level3 level, List<String> maps) {
        super(level);
        this.source = source;
        this.maps = maps;
        for (Level3.Start start : level.starts().isEmpty() ? List.of(level.start()) : level.starts()) {
            Place place = Place.at(start.x(), start.y(), start.z(), start.yaw());
            stops.add(new Stop("start " + (stops.size() + 1), place, ""));
        }
    }

    @Override
    public String title() {
        return source.file().getFileName() + (source.map().isEmpty() ? "" : " " + source.map());
    }

    @Override
    public Optional<LevelKind.Choice> source() {
        return Optional.of(source);
    }

    @Override
    public List<Path> files() {
        return level().files();
    }

    @Override
    public List<String> maps() {
        return maps;
    }

    @Override
    public List<Stop> stops() {
        return Collections.unmodifiableList(stops);
    }

    @Override
    public List<Piece> pieces() {
        return level().parts().stream()
                .filter(part -> part.material() != Material.CLIP)
                .map(part -> new Piece(paintOf(part.material()), part.shape()))
                .toList();
    }

    @Override
    Brushes readBrushes() {
        String extension = InputFile.extension(source.file());
        boolean doomZip =
                extension.equals("zip") && QuakeLevel.namesIn(source.file()).isEmpty();
        if (!MESHES.contains(extension) && !doomZip) {
            return new Brushes(QuakeLevel.read(source.file(), source.map()), 1, Optional.empty());
        }
        List<Shape> solids = level().parts().stream()
                .filter(part -> !part.material().isLiquid())
                .map(Level3.Part::shape)
                .toList();
        if (solids.stream().mapToInt(Shape::triangleCount).sum() > MAX_TRIANGLES_AS_BRUSHES) {
            throw new BadInputException(
                    title(), "has over " + MAX_TRIANGLES_AS_BRUSHES + " triangles, too many for the exact rules");
        }
        double scale = metre() * Level3.MAP_UNIT;
        var map = new MapText(1 / scale);
        solids.forEach(shape -> shape.forEachTriangle(map::addSheet));
        String text = map.text(stops.get(0).place());
        return new Brushes(
                QuakeLevel.of(MapFile.parse(title(), text).world()), scale, Optional.of(new Export("map", text)));
    }

    private static Paint paintOf(Material material) {
        return switch (material) {
            case SOLID, CLIP -> Paint.FLOOR;
            case SLICK -> Paint.SLICK;
            case LADDER -> Paint.LADDER;
            case WATER -> Paint.WATER;
            case SLIME -> Paint.SLIME;
            case LAVA -> Paint.LAVA;
        };
    }
}
