package dev.footwork.cli.reach;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.Misuse;
import dev.footwork.cli.OutputFile;
import dev.footwork.cli.doom.Json;
import dev.footwork.cli.motion.Controller;
import dev.footwork.cli.run.LevelOptions;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.motion.Presets;
import dev.footwork.profiles.Profiles;
import dev.footwork.reach.tune.Tuner;
import dev.footwork.tiles.TilePresets;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code footwork tune}. */
@Command(
        description = "Finds settings that give wanted figures, or that follow a recorded trace.",
        sortOptions = false,
        footer = {
            "%nU is the preset's unit of length, which in 2D is the tile. With no figure and no trace, it only measures.",
            "%nExamples:",
            "  footwork tune --jump-height 1.5 --jump-distance 5 --time-to-speed 0.2 --stopping-distance 0.8 -o mine.toml",
            "  footwork tune --level examples/arena.map --inputs examples/walk.tsv --trace theirs.tsv -o fitted.toml"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class TuneCommand implements Callable<Integer> {
    private static final double USUAL_RATE = 60;

    @Spec
    private CommandSpec spec;

    @Option(names = "--preset", paramLabel = "NAME|F.toml", description = "What to start from. Default: modern.")
    private String preset = "modern";

    @Option(
            names = "--2d",
            description =
                    "Figures for the 2D controller, where the preset fits the 3D one too. With a trace, the level decides.")
    private boolean flat;

    @Option(names = "--rate", paramLabel = "N", description = "Ticks a second. Default: 60.")
    private @Nullable Double rate;

    @Mixin
    private FigureOptions figures;

    @Mixin
    private TraceOptions trace;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "F.toml",
            description = "Writes the profile.")
    private @Nullable Path output;

    @Option(names = "--json", description = "Prints one object.")
    private boolean json;

    /** For picocli. */
    public TuneCommand() {}

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        Misuse.refuseUnless(
                command,
                trace.isGiven(),
                "--trace",
                "--inputs",
                "--level",
                "--map",
                "--collide",
                "--unit",
                "--at",
                "--fit");
        OptionalDouble ticksPerSecond = LevelOptions.rate(rate);
        if (!trace.isGiven()) {
            return finish(() -> toFigures(ticksPerSecond.orElse(USUAL_RATE)), List.of(Path.of(preset)));
        }
        if (!figures.isEmpty()) {
            throw new ParameterException(command, "give either figures or --trace");
        }
        TraceOptions.Evidence<?> evidence = trace.read(preset, ticksPerSecond, command);
        return finish(() -> trace.fit(evidence), evidence.files());
    }

    private Tuned toFigures(double ticksPerSecond) {
        try {
            return flat || Controller.of(preset, Controller.MOTION) == Controller.TILES
                    ? figures.tune(
                            Tuner.of(Profiles.presetOrFile(preset, TilePresets.all()), ticksPerSecond),
                            TilePresets.all(),
                            "tiles")
                    : figures.tune(
                            Tuner.of(Profiles.presetOrFile(preset, Presets.all()), ticksPerSecond),
                            Presets.all(),
                            "units");
        } catch (IllegalArgumentException e) {
            throw new BadInputException(preset, "cannot be measured at this rate: " + e.getMessage());
        }
    }

    private int finish(Supplier<Tuned> work, List<Path> read) {
        OutputFile file = output == null ? null : OutputFile.of(output, read);
        Tuned tuned = work.get();
        PrintWriter out = spec.commandLine().getOut();
        if (file != null) {
            file.write(tuned.profile().getBytes(StandardCharsets.UTF_8));
        }
        if (json) {
            Json.print(tuned.facts(), out);
        } else {
            tuned.lines().forEach(out::println);
            if (file != null) {
                out.println("wrote " + Printable.of(String.valueOf(output)));
            }
        }
        return tuned.isMet() ? Footwork.DONE : Footwork.NEGATIVE;
    }
}
