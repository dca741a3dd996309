package dev.footwork.cli.run;

import dev.footwork.cli.tiles.TileLevels;
import dev.footwork.core.BadInputException;
import java.nio.file.Path;
import java.util.List;

/** The kinds of level, in the order in which they are asked. */
public final class LevelKinds {
    private static final List<LevelKind> ALL = List.of(new TileLevels(), new Level3Kind());

    private LevelKinds() {}

    public static LevelKind of(Path file) {
        return ALL.stream()
                .filter(kind -> kind.reads(file))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        file.toString(),
                        "is not named like a level: .gltf, .glb, .obj, .map, .bsp, .pak, .pk3, .tsv, .wad, .zip,"
                                + " .tmx, .tmj, .json or .ldtk"));
    }
}
