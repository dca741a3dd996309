package dev.footwork.levels;

import dev.footwork.brushes.MapFile;
import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Reads glTF, GLB, OBJ and .map files. Any of them may be gzipped. */
public final class Levels {
    private static final Set<String> EXTENSIONS = Set.of("gltf", "glb", "obj", "map");

    /** Brush entities that a compiler keeps apart from the world, but that are solid and never move. */
    private static final Set<String> FIXED_CLASSES = Set.of("func_wall", "func_static");

    private Levels() {}

    /** Whether a file is named like one that {@link #read} takes. */
    public static boolean reads(Path file) {
        return EXTENSIONS.contains(InputFile.extension(file));
    }

    /**
     * Reads a level. All of a mesh file collides, and all of a .map that stands still.
     *
     * @throws BadInputException naming the file, the place and the cause
     */
    public static Level3 read(Path file) {
        return read(file, List.of());
    }

    /**
     * Reads the chosen layers of a level: glTF nodes with all below them, OBJ objects and groups, or .map classes.
     *
     * @param collide names in any case, where {@code *} is any text. Plain names replace the usual choice; {@code +name}
     *     adds to it and {@code !name} takes from it.
     * @throws BadInputException naming the file, the place and the cause
     */
    public static Level3 read(Path file, List<String> collide) {
        var level = new LevelBuilder(file.toString(), collide).addFile(file);
        return switch (InputFile.extension(file)) {
            case "gltf", "glb" -> {
                new GltfScene(new GltfFile(file), level).read();
                yield level.build("glTF", 1);
            }
            case "obj" -> {
                new ObjFile(file, level).read();
                yield level.build("OBJ", 1);
            }
            case "map" ->
                level.add(MapFile.read(file).level(entity -> collides(entity, level)))
                        .build(".map source", Level3.MAP_UNIT);
            case "bsp", "wad", "pak", "pk3" ->
                throw new BadInputException(
                        file.toString(),
                        "is a file of Doom or Quake: read it with ClassicLevels.read, of footwork-classic");
            default -> throw new BadInputException(file.toString(), "is not named .gltf, .glb, .obj or .map");
        };
    }

    private static boolean collides(MapFile.Entity entity, LevelBuilder level) {
        boolean hasGeometry = !entity.brushes().isEmpty() || !entity.patches().isEmpty();
        return hasGeometry
                && level.collides(
                        entity.className(), entity.isPartOfWorld() || FIXED_CLASSES.contains(entity.className()));
    }
}
