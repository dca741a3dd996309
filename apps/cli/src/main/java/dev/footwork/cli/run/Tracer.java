package dev.footwork.cli.run;

import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Notes the start and each tick of a run, whether a table, a recorder or a recording drives it. */
final class Tracer<I> implements Simulation<I> {
    private final Playback<I> run;
    private final PathLog path;
    private final @Nullable Writer trace;

    Tracer(Playback<I> run, PathLog path, @Nullable Writer trace) {
        this.run = run;
        this.path = path;
        this.trace = trace;
        if (trace != null) {
            write(trace, run.traceColumns());
        }
        note();
    }

    @Override
    public void step(I input) {
        run.step(input);
        note();
    }

    private void note() {
        path.add(run.seconds(), run.sample());
        if (trace != null) {
            write(trace, run.traceValues());
        }
    }

    private static void write(Writer trace, List<?> cells) {
        try {
            trace.write(cells.stream().map(Numerals::cell).collect(Collectors.joining("\t", "", "\n")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void writeState(Snapshot out) {
        run.simulation().writeState(out);
    }

    @Override
    public void readState(Snapshot in) {
        run.simulation().readState(in);
    }

    @Override
    public List<String> valueNames() {
        return run.simulation().valueNames();
    }

    @Override
    public DoubleSupplier value(String name) {
        return run.simulation().value(name);
    }
}
