package dev.footwork.cli.reach;

import dev.footwork.cli.Warnings;
import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.LevelOptions;
import dev.footwork.cli.run.PresetRun;
import dev.footwork.core.BadInputException;
import dev.footwork.core.Setting.Quantity;
import dev.footwork.core.Settings;
import dev.footwork.core.text.Printable;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.reach.tune.TraceFit;
import dev.footwork.reach.tune.TraceFit.Sample;
import dev.footwork.reach.tune.Tuner;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.TileSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The trace that {@code tune} is asked to follow, and the fit to it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TraceOptions {
    /** Each guess plays the whole run, and there are thousands of guesses. */
    private static final int MOST_TICKS = 10_000;

    /** A fit whose mean error is above this share of the body's width is missed. */
    private static final double MISSED = 0.5;

    @Option(names = "--trace", paramLabel = "FILE", description = "Fits to these positions, as run writes them.")
    private @Nullable Path trace;

    @Option(names = "--inputs", paramLabel = "FILE", description = "The table of inputs that made the trace.")
    private @Nullable Path inputs;

    @Option(names = "--level", paramLabel = "FILE", description = "The level that it was made in.")
    private @Nullable Path level;

    @Mixin
    private LevelOptions levelOptions;

    @Option(names = "--at", paramLabel = "X,Y[,Z]", description = "Where it starts. Default: the level's start point.")
    private String at = "";

    @Option(
            names = "--fit",
            paramLabel = "SETTING",
            split = ",",
            description = "The settings to vary. Default: those of running and jumping.")
    private List<String> fit = new ArrayList<>();

    /** A trace with all that is needed to play it again. */
    record Evidence<I>(PresetVenue<I> venue, List<I> inputs, List<Sample> samples, List<Path> files) {}

    boolean isGiven() {
        return trace != null;
    }

    Evidence<?> read(String preset, OptionalDouble rate, CommandLine command) {
        if (trace == null || inputs == null || level == null) {
            throw new ParameterException(command, "--trace needs --inputs and --level");
        }
        var start = new LevelKind.Start(preset, "", LevelOptions.point("--at", at), rate);
        LevelKind.Choice choice = levelOptions.choice(level, Warnings.to(command.getErr()));
        return read(PresetVenue.open(choice, start), inputs, trace, choice.warn());
    }

    private static <I> Evidence<I> read(PresetVenue<I> venue, Path inputs, Path trace, Consumer<String> warn) {
        List<I> played = venue.run().readAll(inputs, MOST_TICKS, warn);
        List<Path> files = new ArrayList<>(venue.inputs());
        Collections.addAll(files, inputs, trace);
        return new Evidence<>(venue, played, TraceFile.read(trace, venue.frame(), played.size()), files);
    }

    Tuned fit(Evidence<?> evidence) {
        PresetRun<?> run = evidence.venue().run();
        return run.settings() instanceof MotionSettings settings
                ? fit(evidence, Tuner.of(settings, run.ticksPerSecond()), Presets.all())
                : fit(evidence, Tuner.of((TileSettings) run.settings(), run.ticksPerSecond()), TilePresets.all());
    }

    private <I, S extends Settings<S>> Tuned fit(Evidence<I> evidence, Tuner<S> tuner, List<S> presets) {
        S start = tuner.start();
        List<Quantity> varied = fit.isEmpty()
                ? tuner.usualSettings()
                : fit.stream().map(name -> quantity(start, name)).distinct().toList();
        PresetRun<I> run = evidence.venue().run();
        List<Sample> samples = evidence.samples();
        TraceFit<S> result = TraceFit.of(
                start,
                varied,
                settings -> run.afresh(varied.stream().collect(Collectors.toMap(knob -> knob, settings::get)))
                        .simulation(),
                evidence.inputs(),
                samples);
        double worst = Collections.max(result.misses());
        int worstTick = samples.get(result.misses().indexOf(worst)).tick();
        double width = run.reach().physique().width();
        if (samples.get(0).tick() == 0 && result.misses().get(0) > width / 10) {
            evidence.venue()
                    .level()
                    .warn()
                    .accept("the trace does not begin at the start; give its first place with --at");
        }
        List<String> loose = result.loose().stream().map(Quantity::name).toList();
        List<String> lines = new ArrayList<>();
        lines.add(String.format(
                Locale.ROOT,
                "remaining error over %d rows: %.6f %s (root mean square), at worst %.6f on tick %d",
                samples.size(),
                result.meanMiss(),
                run.unit(),
                worst,
                worstTick));
        boolean isMet = result.meanMiss() <= MISSED * width;
        if (!isMet) {
            lines.add("No settings were found that follow this trace. Check the start, the rate and the axes: "
                    + (evidence.venue().frame() == Frame.EDITOR ? "y grows down, in pixels." : "y is up."));
        }
        if (!loose.isEmpty()) {
            lines.add("the trace does not pin down: " + String.join(", ", loose));
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("error", result.meanMiss());
        facts.put("worst_error", worst);
        facts.put("worst_tick", worstTick);
        facts.put("loose", loose);
        return Tuned.of(start, result.settings(), presets, lines, facts, isMet);
    }

    private static Quantity quantity(Settings<?> settings, String name) {
        if (settings.find(name.strip()).orElse(null) instanceof Quantity quantity && !quantity.isWhole()) {
            return quantity;
        }
        throw new BadInputException(
                "--fit", Printable.of(name) + " is not a setting that takes a fraction; footwork profile lists them");
    }
}
