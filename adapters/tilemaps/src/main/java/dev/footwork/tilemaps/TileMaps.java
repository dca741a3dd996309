package dev.footwork.tilemaps;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads levels. All that is wrong with a file is reported as a {@link dev.footwork.core.BadInputException}. */
public final class TileMaps {
    private static final Set<String> EXTENSIONS = Set.of("tmx", "tmj", "json", "xml", "ldtk", "ldtkl");

    private TileMaps() {}

    /** Whether the name is one that Tiled or LDtk gives to a level. */
    public static boolean reads(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return EXTENSIONS.contains(name.substring(name.lastIndexOf('.') + 1));
    }

    /**
     * Reads a Tiled map or an LDtk project, told apart by content.
     *
     * @param rules all that collides, where the last rule that fits a thing wins; with none, a choice is made and {@link
     *     TileLevel#choice} says which
     */
    public static TileLevel read(Path file, CollisionRule... rules) {
        return read(file, null, List.of(rules));
    }

    /** The same, for one level or world of an LDtk project. With a null name it takes the first world. */
    public static TileLevel read(Path file, @Nullable String levelName, List<CollisionRule> rules) {
        var documents = new Documents(file.toString(), file.getFileSystem());
        return read(documents, documents.open(file), levelName, rules);
    }

    /**
     * Reads a level from its text. It must have its tilesets and levels within it.
     *
     * @param name stands for it in messages
     */
    public static TileLevel parse(String name, String text, List<CollisionRule> rules) {
        var documents = new Documents(name, null);
        return read(documents, documents.parse(name, text), null, rules);
    }

    private static TileLevel read(
            Documents documents, Node root, @Nullable String levelName, List<CollisionRule> rules) {
        Drawing drawing;
        if (root.has("defs") || root.has("layerInstances")) {
            drawing = new LdtkReader(documents, root).read(levelName);
        } else if (levelName == null) {
            drawing = new TiledReader(documents, root).read();
        } else {
            throw root.fault("a Tiled map is one level, so there is no level " + levelName + " to pick");
        }
        return new LevelBuilder(root.file(), drawing, rules, documents.budget).build(documents.files());
    }
}
