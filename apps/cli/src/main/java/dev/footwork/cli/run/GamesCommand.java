package dev.footwork.cli.run;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.run.GameTrials.Figures;
import dev.footwork.core.BadInputException;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.quake.Rules;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code footwork games}. */
@Command(
        description = "Measures the five Quake games side by side, at each frame rate.",
        footer = {"%nExample:", "  footwork games --msec 8,16"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class GamesCommand implements Callable<Integer> {
    private static final int MAX_MSEC = 100;
    private static final List<Rules> GAMES = List.of(Rules.values());
    private static final List<String> NAMES = GAMES.stream().map(Numerals::cell).toList();

    /** A line of a table, and a column of {@code --tsv}. */
    record Measure(String title, String column, String format, Function<Figures, Number> value) {
        String of(Figures figures) {
            return String.format(Locale.ROOT, format, value.apply(figures).doubleValue());
        }
    }

    private static final Measure JUMP = new Measure("jump height", "jump_height", "%.2f", Figures::jumpHeight);
    private static final Measure STRAFE = new Measure("strafe gain in 1 s", "strafe_gain", "%.1f", Figures::strafeGain);

    static final List<Measure> MEASURES = List.of(
            new Measure("top speed", "top_speed", "%.1f", Figures::topSpeed),
            new Measure("ms to top speed", "start_msec", "%.0f", Figures::startMsec),
            new Measure("stopping distance", "stop_distance", "%.1f", Figures::stopDistance),
            JUMP,
            new Measure("ms in the air", "air_msec", "%.0f", Figures::airMsec),
            STRAFE);

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--msec",
            split = ",",
            paramLabel = "N",
            defaultValue = "3,4,7,8,11,13,16,33",
            description = "Frame lengths. Default: ${DEFAULT-VALUE}.")
    private List<Integer> frameLengths;

    @Option(names = "--tsv", description = "Print every figure for every game and frame length, for scripts.")
    private boolean tsv;

    @Option(names = "--presets", description = "Set each tunable preset beside the game that it imitates.")
    private boolean presets;

    /** For picocli. */
    public GamesCommand() {}

    @Override
    public Integer call() {
        for (int msec : frameLengths) {
            if (msec < 1 || msec > MAX_MSEC) {
                throw new BadInputException("--msec", "must be from 1 to " + MAX_MSEC + ", but is " + msec);
            }
        }
        PrintWriter out = spec.commandLine().getOut();
        if (presets) {
            printPresets(out);
            return Footwork.DONE;
        }
        List<List<Figures>> byFrame = frameLengths.stream()
                .map(msec -> GAMES.stream()
                        .map(game -> GameTrials.measure(game, msec))
                        .toList())
                .toList();
        if (tsv) {
            printForScripts(byFrame, out);
        } else {
            printUsual(out);
            printByFrame(JUMP, byFrame, out);
            printByFrame(STRAFE, byFrame, out);
        }
        return Footwork.DONE;
    }

    private void printPresets(PrintWriter out) {
        if (tsv || spec.commandLine().getParseResult().hasMatchedOption("--msec")) {
            throw new ParameterException(spec.commandLine(), "--presets takes no other option");
        }
        var columns = new LinkedHashMap<String, Figures>();
        compare(Rules.NQ, Presets.quake1(), columns);
        compare(Rules.Q2, Presets.quake2(), columns);
        compare(Rules.Q3, Presets.quake3(), columns);
        columns.put("Doom", DoomTrials.measure());
        columns.put("doom", PresetTrials.measure(Presets.doom(), DoomTrials.RATE));
        Columns table = new Columns().row("game, preset", List.copyOf(columns.keySet()));
        MEASURES.forEach(measure -> table.row(
                measure.title(), columns.values().stream().map(measure::of).toList()));
        table.print(out);
    }

    private static void compare(Rules game, MotionSettings preset, Map<String, Figures> columns) {
        columns.put(Numerals.cell(game), GameTrials.measure(game, game.usualMsec()));
        columns.put(preset.presetName(), PresetTrials.measure(preset, 1000.0 / game.usualMsec()));
    }

    private static void printUsual(PrintWriter out) {
        List<Figures> usual = GAMES.stream()
                .map(game -> GameTrials.measure(game, game.usualMsec()))
                .toList();
        Columns table = new Columns()
                .row("in map units", NAMES)
                .row(
                        "usual frame, ms",
                        GAMES.stream()
                                .map(game -> Integer.toString(game.usualMsec()))
                                .toList());
        MEASURES.forEach(measure ->
                table.row(measure.title(), usual.stream().map(measure::of).toList()));
        table.print(out);
    }

    private void printByFrame(Measure measure, List<List<Figures>> byFrame, PrintWriter out) {
        Columns table = new Columns().row(measure.title(), NAMES);
        for (int i = 0; i < byFrame.size(); i++) {
            int msec = frameLengths.get(i);
            table.row(
                    msec + " ms, " + Math.round(1000.0 / msec) + " fps",
                    byFrame.get(i).stream().map(measure::of).toList());
        }
        out.println();
        table.print(out);
    }

    private void printForScripts(List<List<Figures>> byFrame, PrintWriter out) {
        printRow(Stream.of("game", "msec"), Measure::column, out);
        for (int i = 0; i < byFrame.size(); i++) {
            for (int game = 0; game < GAMES.size(); game++) {
                Figures figures = byFrame.get(i).get(game);
                printRow(
                        Stream.of(NAMES.get(game), frameLengths.get(i).toString()),
                        measure -> measure.of(figures),
                        out);
            }
        }
    }

    private static void printRow(Stream<String> keys, Function<Measure, String> cell, PrintWriter out) {
        out.println(String.join(
                "\t", Stream.concat(keys, MEASURES.stream().map(cell)).toList()));
    }
}
