package dev.footwork.cli.scan;

import dev.footwork.cli.doom.FileOptions;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.load.Run;
import dev.footwork.tas.scan.StillMap;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of the commands that look at a map and play no demo. */
final class MapOptions {
    @Parameters(paramLabel = "PWAD", arity = "0..*", description = "The same as --file PWAD.")
    private List<Path> pwads = new ArrayList<>();

    @Mixin
    private final FileOptions files = new FileOptions();

    @Option(names = "--skill", paramLabel = "N", description = "Whose things stand in the map, 1 to 5. Default: 4.")
    private @Nullable Integer skill;

    /** Loads the files, at the named map or else the first. */
    LoadedRun load(@Nullable String map, PrintWriter err) {
        RunLoader loader = files.loader(err);
        pwads.forEach(loader::file);
        Optional.ofNullable(map).ifPresent(loader::map);
        Optional.ofNullable(skill).ifPresent(loader::skill);
        return loader.loadStart();
    }

    static StillMap stillMap(LoadedRun loaded, String name) {
        Run run = Run.of(loaded);
        return StillMap.atStart(run.files(), run.rules(), name, run.setup().skill());
    }
}
