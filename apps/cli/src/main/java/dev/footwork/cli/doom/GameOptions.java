package dev.footwork.cli.doom;

import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a Doom command that plays: the game's files, and the start where no demo gives one. */
public final class GameOptions extends FileOptions {
    /** The help for a command's DEMO parameter. */
    public static final String DEMO_HELP = "A .lmp, a zip that holds one, a text list of inputs, or lump:NAME."
            + " Its footer stands in for --iwad, --file, --deh and --complevel.";

    @Option(
            names = "--map",
            paramLabel = "M",
            description = "The map, such as MAP07 or E1M3, where no demo's header gives it. Default: the first.")
    private @Nullable String map;

    @Option(names = "--skill", paramLabel = "N", description = "The skill, 1 to 5, likewise. Default: 4.")
    private @Nullable Integer skill;

    @Option(names = "--nomonsters", description = "No monsters, likewise.")
    private boolean noMonsters;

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
        List<Path> files = pwads();
        List<Path> pwads = new ArrayList<>(files.subList(0, Math.max(0, files.size() - 1)));
        pwads.add(otherVersion);
        return loader(pwads, err).loadStart();
    }

    /** The value of {@code --map}, as it was typed. */
    public Optional<String> map() {
        return Optional.ofNullable(map);
    }

    @Override
    RunLoader loader(List<Path> pwads, PrintWriter err) {
        RunLoader loader = super.loader(pwads, err);
        Optional.ofNullable(map).ifPresent(loader::map);
        Optional.ofNullable(skill).ifPresent(loader::skill);
        return noMonsters ? loader.noMonsters() : loader;
    }
}
