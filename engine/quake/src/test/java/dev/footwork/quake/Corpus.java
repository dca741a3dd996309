package dev.footwork.quake;

import dev.footwork.files.InputFile;
import dev.footwork.quake.world.QuakeLevel;
import dev.footwork.testkit.TestData;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A folder of traces that the games' own code produced, with the worlds that they run in. */
public final class Corpus {
    /** One row of the manifest. */
    record Trace(Path file, Rules rules, String world, Mode mode) {
        boolean usesHulls() {
            return rules == Rules.NQ || rules == Rules.QW;
        }

        @Override
        public String toString() {
            return rules + " " + file.getFileName();
        }
    }

    private final Path folder;
    private final Map<String, QuakeLevel> levels = new HashMap<>();

    private Corpus(Path folder) {
        this.folder = folder;
    }

    public static Corpus bundled() {
        return new Corpus(TestData.project("engine/quake/src/test/resources"));
    }

    public static Corpus reference() {
        return new Corpus(TestData.reference("quake"));
    }

    public static Path openArena() {
        return TestData.installed("openarena-081-maps", "/usr/share/games/openarena/baseoa/pak1-maps.pk3");
    }

    public static List<String[]> rows(Path table) {
        return InputFile.text(table).lines().map(line -> line.split("\t", -1)).toList();
    }

    public Path file(String path) {
        return folder.resolve(path);
    }

    public QuakeLevel level(String world, String extension) {
        if (world.startsWith("openarena:")) {
            return levels.computeIfAbsent(
                    world, name -> QuakeLevel.read(openArena(), name.substring(name.indexOf(':') + 1)));
        }
        return levels.computeIfAbsent(world + extension, name -> QuakeLevel.read(file("worlds/" + name)));
    }

    List<Trace> traces() {
        return rows(file("manifest.tsv")).stream()
                .skip(1)
                .map(row -> new Trace(
                        file(row[0]),
                        Rules.valueOf(row[1].toUpperCase(Locale.ROOT)),
                        row[3],
                        Mode.valueOf(row[4].toUpperCase(Locale.ROOT))))
                .toList();
    }
}
