package dev.footwork.classic;

import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.Material;
import dev.footwork.core.BadInputException;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.files.InputFile;
import dev.footwork.levels.Level3;
import dev.footwork.levels.LevelBuilder;
import dev.footwork.levels.Levels;
import dev.footwork.quake.world.QuakeLevel;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Opens all that {@link Levels} does, and also Doom maps, Quake and Quake III BSP files, and plane tables. */
public final class ClassicLevels {
    private static final Set<String> ARCHIVES = Set.of("pak", "pk3", "zip");
    private static final Set<String> SINGLE_LEVELS = Set.of("bsp", "tsv", "csv");

    private ClassicLevels() {}

    /** Whether a file is named like one that {@link #read} takes. */
    public static boolean reads(Path file) {
        String extension = InputFile.extension(file);
        return Levels.reads(file)
                || extension.equals("wad")
                || ARCHIVES.contains(extension)
                || SINGLE_LEVELS.contains(extension);
    }

    /**
     * Reads a level, or the first map of a WAD.
     *
     * @throws BadInputException naming the file, the place and the cause
     */
    public static Level3 read(Path file) {
        return read(file, "", List.of(), warning -> {});
    }

    /**
     * Reads the chosen layers of one level.
     *
     * @param map one of {@link #namesIn}, or empty
     * @param collide as in {@link Levels#read(Path, List)}
     * @param warn takes one line for each fault that was mended
     * @throws BadInputException naming the file, the place and the cause
     */
    public static Level3 read(Path file, String map, List<String> collide, Consumer<String> warn) {
        if (Levels.reads(file)) {
            if (!map.isEmpty()) {
                throw new BadInputException(
                        file.toString(), "is one level, not an archive to pick " + InputFile.quote(map) + " from");
            }
            return Levels.read(file, collide);
        }
        return isDoom(file) ? readDoom(file, map, collide, warn) : readQuake(file, map, collide);
    }

    /** The levels in a WAD, zip, pak or pk3; none for a file that is one level. */
    public static List<String> namesIn(Path file) {
        if (isDoom(file)) {
            return mapsOf(GameFiles.load(file, List.of(), warning -> {}));
        }
        return ARCHIVES.contains(InputFile.extension(file)) ? QuakeLevel.namesIn(file) : List.of();
    }

    /** A Doom map that is already loaded, with its doors open. */
    public static Level3 of(MapData map) {
        return DoomLevel.of(map, List.of(), List.of());
    }

    private static boolean isDoom(Path file) {
        String extension = InputFile.extension(file);
        return extension.equals("wad")
                || (extension.equals("zip") && QuakeLevel.namesIn(file).isEmpty());
    }

    private static List<String> mapsOf(GameFiles files) {
        return files.wads().stream()
                .flatMap(wad -> wad.maps().stream())
                .distinct()
                .sorted()
                .toList();
    }

    private static Level3 readDoom(Path file, String map, List<String> collide, Consumer<String> warn) {
        GameFiles files = GameFiles.load(file, List.of(), warn);
        List<String> maps = mapsOf(files);
        if (maps.isEmpty()) {
            throw new BadInputException(file.toString(), "holds no Doom map");
        }
        String name = map.isEmpty() ? maps.get(0) : map.toUpperCase(Locale.ROOT);
        if (!maps.contains(name)) {
            throw new BadInputException(
                    file.toString(), "has no map " + InputFile.quote(map) + "; it has: " + String.join(" ", maps));
        }
        return DoomLevel.of(files.map(name), collide, List.of(file));
    }

    /** A compiled level has lost its classes, so its layers are its materials. */
    private static Level3 readQuake(Path file, String map, List<String> collide) {
        QuakeLevel compiled = QuakeLevel.read(file, map);
        var level = new LevelBuilder(file.toString(), collide).addFile(file);
        BrushLevel all = compiled.geometry();
        return level.add(new BrushLevel(
                        all.brushes().stream()
                                .filter(brush -> collides(brush.material(), level))
                                .toList(),
                        all.patches().stream()
                                .filter(patch -> collides(patch.material(), level))
                                .toList(),
                        all.starts()))
                .build(compiled.format(), Level3.MAP_UNIT);
    }

    private static boolean collides(Material material, LevelBuilder level) {
        return level.collides(material.name().toLowerCase(Locale.ROOT), true);
    }
}
