package dev.footwork.quake.world;

import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.MapFile;
import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * A level for the exact rules. Immutable, and may be shared between threads. Every rule set runs on every format; it is
 * exact on the format of its own game.
 */
public final class QuakeLevel {
    private static final Set<String> TEXT_EXTENSIONS = Set.of("map", "tsv", "csv", "txt");

    private final String format;
    private final LevelData data;

    private QuakeLevel(String format, LevelData data) {
        this.format = format;
        this.data = data;
    }

    /** A level of brushes that a game has made, or chosen from a {@link MapFile}. */
    public static QuakeLevel of(BrushLevel brushes) {
        return of("brushes", brushes);
    }

    /**
     * Reads a BSP file of Quake or Quake III, a .map source, a plane table (.tsv), or a pak or pk3 with one level.
     *
     * @throws BadInputException if the file is none of these, or is broken
     */
    public static QuakeLevel read(Path file) {
        return read(file, "");
    }

    /**
     * Reads a level out of a pak or pk3.
     *
     * @param name such as {@code e1m1} or {@code maps/e1m1.bsp}; empty where the file leaves no choice
     * @throws BadInputException if there is no such level, or it is broken
     */
    public static QuakeLevel read(Path file, String name) {
        if (Archive.isArchive(file)) {
            var archive = new Archive(file);
            String path = archive.find(name);
            String source = file + ", " + path;
            byte[] bytes = archive.read(path);
            return path.endsWith(".map")
                    ? parseText(source, "map", InputFile.text(bytes))
                    : parseCompiled(source, bytes);
        }
        String extension = InputFile.extension(file);
        QuakeLevel level = TEXT_EXTENSIONS.contains(extension)
                ? parseText(file.toString(), extension, InputFile.text(file))
                : parseCompiled(file.toString(), InputFile.bytes(file));
        if (!name.isEmpty()) {
            throw new BadInputException(
                    file.toString(), "is one level, not a pak or pk3 to pick " + InputFile.quote(name) + " from");
        }
        return level;
    }

    /** The names of the compiled levels in a pak or pk3, in alphabetical order. */
    public static List<String> namesIn(Path archive) {
        return new Archive(archive).levelNames();
    }

    /** The kind of file, for people: {@code Quake III BSP}, say. */
    public String format() {
        return format;
    }

    /** A new view of this level that collides as one of the games does, for one thread. */
    public Collision collision(SweepStyle style) {
        return data.collision(style);
    }

    /** The places where players enter, the single player's first. */
    public List<BrushLevel.Start> starts() {
        return data.starts();
    }

    /** The level's shapes, to draw or to convert. Those of a Quake BSP file are its leaves, without invisible walls. */
    public BrushLevel geometry() {
        return data.geometry();
    }

    private static QuakeLevel of(String format, BrushLevel brushes) {
        return new QuakeLevel(format, new LooseBrushes(brushes, new Lazy<>(() -> BrushSet.of(brushes))));
    }

    private static QuakeLevel parseText(String source, String extension, String text) {
        QuakeLevel level = extension.equals("map")
                ? of(".map source", MapFile.parse(source, text).world())
                : new QuakeLevel("plane table", PlaneTable.read(source, text));
        if (level.geometry().brushes().isEmpty() && level.geometry().patches().isEmpty()) {
            throw new BadInputException(source, "has no brushes");
        }
        return level;
    }

    private static QuakeLevel parseCompiled(String source, byte[] bytes) {
        if (bytes.length < 2 * Integer.BYTES) {
            throw bytes.length == 0 ? new BadInputException(source, "is empty") : unknownFormat(source);
        }
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        String magic = new String(bytes, 0, 4, StandardCharsets.ISO_8859_1);
        if (header.getInt(0) == QuakeBsp.VERSION) {
            return new QuakeLevel("Quake BSP", new QuakeBsp(source, bytes));
        }
        if (magic.equals("IBSP") && header.getInt(4) == Quake3Bsp.VERSION) {
            return new QuakeLevel("Quake III BSP", new Quake3Bsp(source, bytes));
        }
        if (magic.contains("BSP") || magic.equals("2PSB")) {
            String kind = magic.endsWith("BSP") ? magic + " " + header.getInt(4) : magic;
            throw new BadInputException(
                    source,
                    "is a level of the kind " + kind
                            + "; only Quake's (29) and Quake III's (IBSP 46) are read, so use its .map source");
        }
        throw unknownFormat(source);
    }

    private static BadInputException unknownFormat(String source) {
        return new BadInputException(
                source, "is not a Quake or Quake III BSP file, a pak, a pk3, a .map source or a .tsv plane table");
    }
}
