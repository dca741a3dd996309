package dev.footwork.cli.run;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.OutputFile;
import dev.footwork.cli.Warnings;
import dev.footwork.cli.plot.PlotFile;
import dev.footwork.core.BadInputException;
import dev.footwork.core.Recorder;
import dev.footwork.core.Recording;
import dev.footwork.core.Snapshot;
import dev.footwork.plot.Figure;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What {@code run} writes, and the options that ask for it. */
final class RunOutputs {
    /** A recording is built in memory. */
    private static final int MAX_RECORDED_TICKS = 500_000;

    private static final Path STANDARD_OUTPUT = Path.of("-");
    private static final List<String> END_COLUMNS = List.of("x", "y", "z");

    @Option(names = "--trace", paramLabel = "FILE|-", description = "Write a row for each tick.")
    private @Nullable Path trace;

    @Option(names = "--plot", paramLabel = "F.png|F.svg", description = "Draw the path and the speed.")
    private @Nullable Path plot;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a recording, for --replay.")
    private @Nullable Path record;

    @Option(names = "--hash", description = "Print the hash of the last state, as --record and --replay do.")
    private boolean hash;

    private final PathLog path = new PathLog();
    private Recording.@Nullable Desync desync;
    private @Nullable Recording recording;

    /** Plays the run, writes all that was asked for, and returns the exit status. */
    <I> int play(
            Playback<I> run, Script<I> script, RunSetup setup, String title, List<Path> read, CommandLine command) {
        check(script);
        PlotFile picture = plot == null ? null : PlotFile.of(plot, read);
        OutputFile recordFile = record == null ? null : OutputFile.of(record, read);
        if (trace == null || trace.equals(STANDARD_OUTPUT)) {
            drive(run, script, setup, trace == null ? null : command.getOut());
        } else {
            OutputFile.of(trace, read).writeText(file -> {
                try {
                    drive(run, script, setup, file);
                } catch (UncheckedIOException e) {
                    throw Objects.requireNonNull(e.getCause());
                }
            });
        }
        if (recordFile != null && recording != null) {
            recordFile.write(recording.toBytes());
        }
        if (picture != null) {
            picture.write(
                    new Figure(path.drawOn(run.map(), run.unit())).title(title).caption(path.summary(run.unit())),
                    command.getErr());
        }
        PrintWriter out = STANDARD_OUTPUT.equals(trace) ? command.getErr() : command.getOut();
        if (run.hasFallenOut()) {
            Warnings.print(command.getErr(), "the character has fallen out of the level");
        }
        summary(run, script).forEach(out::println);
        return desync == null ? Footwork.DONE : Footwork.NEGATIVE;
    }

    private void check(Script<?> script) {
        if (record != null && !(script instanceof Script.Table<?> table && table.ticks() <= MAX_RECORDED_TICKS)) {
            throw new BadInputException("--record", "needs --inputs of at most " + MAX_RECORDED_TICKS + " ticks");
        }
    }

    private <I> void drive(Playback<I> run, Script<I> script, RunSetup setup, @Nullable Writer rows) {
        var tracer = new Tracer<>(run, path, rows);
        if (record != null && script instanceof Script.Table<I> table) {
            var recorder = new Recorder<>(tracer, run.codec(), setup.description(), 1);
            table.forEachTick(recorder::step);
            recording = recorder.recording();
        } else {
            desync = script.play(tracer).orElse(null);
        }
    }

    private List<String> summary(Playback<?> run, Script<?> script) {
        var lines = new ArrayList<String>();
        if (!STANDARD_OUTPUT.equals(trace)) {
            lines.add(path.summary(run.unit()) + ", ends at " + position(run));
        }
        lines.addAll(run.remarks());
        if (desync != null) {
            lines.add(
                    desync.tick() == 0
                            ? "differs from the recording at its start: the level or the set-up is another"
                            : "differs from the recording at tick " + desync.tick() + "; the last that matches is "
                                    + desync.lastGoodTick());
        } else if (hash || record != null || script instanceof Script.Recorded) {
            var state = new Snapshot();
            run.simulation().save(state);
            lines.add("state hash %016x".formatted(state.hash()));
        }
        return lines;
    }

    private static String position(Playback<?> run) {
        var text = new StringJoiner(", ");
        for (String column : END_COLUMNS) {
            int index = run.traceColumns().indexOf(column);
            if (index >= 0) {
                text.add(Numerals.rounded(((Number) run.traceValues().get(index)).doubleValue()));
            }
        }
        return text.toString();
    }
}
