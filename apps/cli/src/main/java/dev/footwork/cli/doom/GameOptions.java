package dev.footwork.cli.doom;

import dev.footwork.doom.demo.LoadedRun;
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

/** The options with which every Doom command names its game. */
public final class GameOptions {
    /** The help for a command's DEMO parameter. */
    public static final String DEMO_HELP = "A .lmp, a zip that holds one, a text list of inputs, or lump:NAME.";

    @Option(
            names = "--iwad",
            paramLabel = "W",
            description = "The IWAD: a path, or a name to look up in DOOMWADDIR, DOOMWADPATH and the usual places."
                    + " Default: the one that the demo's footer names.")
    private @Nullable String iwad;

    @Option(names = "--file", paramLabel = "P", description = "A PWAD, or a zip of them. Repeat it for more.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--deh", paramLabel = "F", description = "A DeHackEd patch. Repeat it for more.")
    private List<Path> patches = new ArrayList<>();

    @Option(
            names = "--complevel",
            paramLabel = "N",
            description = "2, 3 or 4. Default: the footer's, or else the IWAD's.")
    private @Nullable Integer complevel;

    @Option(
            names = "--map",
            paramLabel = "M",
            description = "The map, such as MAP07 or E1M3, where no demo's header gives it. Default: the first.")
    private @Nullable String map;

    @Option(names = "--skill", paramLabel = "N", description = "The skill, 1 to 5, likewise. Default: 4.")
    private @Nullable Integer skill;

    @Option(names = "--nomonsters", description = "No monsters, likewise.")
    private boolean noMonsters;

    private final Set<String> warned = new HashSet<>();

    public GameOptions() {}

    /** Loads a demo and all that it needs. Warnings go to {@code err}. */
    public LoadedRun load(String demo, PrintWriter err) {
        return loader(err).load(demo);
    }

    /** Loads the files with a demo of no tics, on the map of {@code --map}. */
    public LoadedRun loadStart(PrintWriter err) {
        return loader(err).loadStart();
    }

    /** The same with another version of the level: a PWAD in place of the last {@code --file}, if there is one. */
    public LoadedRun loadStart(Path otherVersion, PrintWriter err) {
        List<Path> pwads = new ArrayList<>(files.subList(0, Math.max(0, files.size() - 1)));
        pwads.add(otherVersion);
        return loader(pwads, err).loadStart();
    }

    /** The value of {@code --map}, as it was typed. */
    public Optional<String> map() {
        return Optional.ofNullable(map);
    }

    /** The files that the options name outright. */
    List<Path> namedFiles() {
        List<Path> named = new ArrayList<>(files);
        named.addAll(patches);
        Optional.ofNullable(iwad).flatMap(DemoName::fileOf).ifPresent(named::add);
        return named;
    }

    RunLoader loader(PrintWriter err) {
        return loader(files, err);
    }

    private RunLoader loader(List<Path> pwads, PrintWriter err) {
        var loader = new RunLoader(warning -> warn(warning, err));
        Optional.ofNullable(iwad).ifPresent(loader::iwad);
        pwads.forEach(loader::file);
        patches.forEach(loader::deh);
        Optional.ofNullable(complevel).ifPresent(loader::complevel);
        Optional.ofNullable(map).ifPresent(loader::map);
        Optional.ofNullable(skill).ifPresent(loader::skill);
        return noMonsters ? loader.noMonsters() : loader;
    }

    private synchronized void warn(String warning, PrintWriter err) {
        if (warned.add(warning)) {
            err.println("footwork: warning: " + warning);
        }
    }
}
