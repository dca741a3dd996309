package dev.footwork.cli.doom;

import dev.footwork.cli.Warnings;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.load.DemoName;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which every Doom command names the game's files. */
public class FileOptions {
    @Option(
            names = "--iwad",
            paramLabel = "W",
            description = "The IWAD: a path, or a name to look up in DOOMWADDIR, DOOMWADPATH and the usual places.")
    private @Nullable String iwad;

    @Option(names = "--file", paramLabel = "P", description = "A PWAD, or a zip of them. Repeat it for more.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--deh", paramLabel = "F", description = "A DeHackEd patch. Repeat it for more.")
    private List<Path> patches = new ArrayList<>();

    @Option(names = "--complevel", paramLabel = "N", description = "2, 3 or 4. Default: the IWAD's.")
    private @Nullable Integer complevel;

    private final Set<String> warned = new HashSet<>();

    public FileOptions() {}

    /** A loader of these files, whose warnings go to {@code err}. */
    public RunLoader loader(PrintWriter err) {
        return loader(files, err);
    }

    final List<Path> pwads() {
        return List.copyOf(files);
    }

    /** The files that the options name outright. */
    final List<Path> namedFiles() {
        List<Path> named = new ArrayList<>(files);
        named.addAll(patches);
        Optional.ofNullable(iwad).flatMap(DemoName::fileOf).ifPresent(named::add);
        return named;
    }

    RunLoader loader(List<Path> pwads, PrintWriter err) {
        var loader = new RunLoader(warning -> warn(warning, err));
        Optional.ofNullable(iwad).ifPresent(loader::iwad);
        pwads.forEach(loader::file);
        patches.forEach(loader::deh);
        Optional.ofNullable(complevel).ifPresent(loader::complevel);
        return loader;
    }

    private synchronized void warn(String warning, PrintWriter err) {
        if (warned.add(warning)) {
            Warnings.print(err, warning);
        }
    }
}
