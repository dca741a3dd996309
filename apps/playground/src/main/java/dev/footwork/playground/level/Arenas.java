package dev.footwork.playground.level;

import dev.footwork.classic.ClassicLevels;
import dev.footwork.cli.run.LevelKind;
import dev.footwork.core.BadInputException;
import dev.footwork.levels.Level3;
import dev.footwork.levels.Levels;
import dev.footwork.tilemaps.CollisionRule;
import dev.footwork.tilemaps.TileLevel;
import dev.footwork.tilemaps.TileMaps;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Opens levels. All that is wrong with one is a {@link BadInputException}. */
public final class Arenas {
    public static final String COURSE = "3D course";
    public static final String TILES = "2D course";

    private Arenas() {}

    public static Arena course() {
        Arena.Export map = CourseArena.asMap();
        return new CourseArena(map, throughFile(map, Levels::read));
    }

    public static Arena tiles() {
        try (InputStream in = Objects.requireNonNull(Arenas.class.getResourceAsStream("tiles.tmx"))) {
            var map = new Arena.Export("tmx", new String(in.readAllBytes(), StandardCharsets.UTF_8));
            return new Arena2(TILES, throughFile(map, TileMaps::read), null, map);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Arena open(LevelKind.Choice choice) {
        Path file = choice.file();
        if (TileMaps.reads(file)) {
            List<CollisionRule> rules =
                    choice.collide().stream().map(CollisionRule::parse).toList();
            TileLevel level = TileMaps.read(file, choice.map().isEmpty() ? null : choice.map(), rules);
            level.warnings().forEach(choice.warn());
            return new Arena2(String.valueOf(file.getFileName()), level, choice, null);
        }
        if (!ClassicLevels.reads(file)) {
            throw new BadInputException(
                    file.toString(),
                    "is not named like a level (.gltf .glb .obj .map .bsp .pak .pk3 .wad .tmx .tmj .ldtk),"
                            + " a profile (.toml) or a recording (.fwr)");
        }
        List<String> maps = ClassicLevels.namesIn(file);
        LevelKind.Choice named = choice.map().isEmpty() && !maps.isEmpty() ? withMap(choice, maps.get(0)) : choice;
        Level3 level = ClassicLevels.read(file, named.map(), named.collide(), named.warn());
        return new FileArena(named, level.withUnitSize(named.unitSize().orElse(level.unitSize())), maps);
    }

    public static LevelKind.Choice withMap(LevelKind.Choice choice, String map) {
        return new LevelKind.Choice(choice.file(), map, choice.collide(), choice.unitSize(), choice.warn());
    }

    /** A built-in level goes through the reader that will read it beside a recording, so both get the same bits. */
    private static <T> T throughFile(Arena.Export level, Function<Path, T> reader) {
        try {
            Path file = Files.createTempFile("footwork-", "." + level.extension());
            try {
                return reader.apply(Files.writeString(file, level.text()));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new BadInputException("the temporary folder", "cannot be written: " + e.getMessage());
        }
    }
}
