package dev.footwork.playground.session;

import dev.footwork.cli.OutputFile;
import dev.footwork.cli.run.LevelKind;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Feel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Writes profiles and recordings, each under a new name, so that nothing is ever overwritten. */
final class Saves {
    private final Path folder;
    private final Notices notices;

    Saves(Path folder, Notices notices) {
        this.folder = folder;
        this.notices = notices;
    }

    void profile(Feel.Tuned<?> tuned) {
        Path file = folder.resolve(freeName(tuned.name(), List.of("toml")) + ".toml");
        write(file, tuned.profile().getBytes(StandardCharsets.UTF_8));
        notices.result("Saved " + file);
    }

    void recording(Arena arena, Take take) {
        Optional<Arena.Export> export = arena.export(take.rig().feel());
        String name = freeName("take", List.of("fwr", "map", "tmx"));
        LevelKind.Choice level;
        if (export.isPresent()) {
            Path copy = folder.resolve(name + "." + export.get().extension());
            write(copy, export.get().text().getBytes(StandardCharsets.UTF_8));
            level = new LevelKind.Choice(copy, "", List.of(), OptionalDouble.empty(), notices::warn);
        } else {
            level = arena.source().orElseThrow();
        }
        Path file = folder.resolve(name + ".fwr");
        write(file, take.recording(level).toBytes());
        notices.result("Saved %s: %d ticks, state hash %016x"
                .formatted(file, take.cursor(), take.rig().runner().hash()));
    }

    private String freeName(String stem, List<String> extensions) {
        for (int number = 1; ; number++) {
            String name = stem + "-" + number;
            if (extensions.stream().noneMatch(end -> Files.exists(folder.resolve(name + "." + end)))) {
                return name;
            }
        }
    }

    private static void write(Path file, byte[] bytes) {
        OutputFile.of(file, List.of()).write(bytes);
    }
}
