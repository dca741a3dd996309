package dev.footwork.cli.run;

import dev.footwork.core.InputCodec;
import dev.footwork.core.Simulation;
import dev.footwork.plot.MapPlot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A run of a tunable controller. */
final class PresetPlayback<I> implements Playback<I> {
    private final PresetRun<I> run;
    private int tick;

    PresetPlayback(PresetRun<I> run) {
        this.run = run;
    }

    List<Row<I>> read(Path inputs, Consumer<String> warn) {
        var rows = new ArrayList<Row<I>>();
        var table = new InputTable(inputs, run.inputColumns(), List.of("tick", "note", "comment"), warn);
        while (table.next()) {
            rows.add(new Row<>(run.read(table), table.takeTicks()));
        }
        if (rows.isEmpty()) {
            warn.accept(inputs + ": has no rows below its header");
        }
        return rows;
    }

    @Override
    public Simulation<I> simulation() {
        return run.simulation();
    }

    @Override
    public InputCodec<I> codec() {
        return run.codec();
    }

    @Override
    public void step(I input) {
        run.step(input);
        tick++;
    }

    @Override
    public double seconds() {
        return tick / run.ticksPerSecond();
    }

    @Override
    public List<String> traceColumns() {
        return after("tick", run.traceColumns());
    }

    @Override
    public List<Object> traceValues() {
        return after(tick, run.traceValues());
    }

    private static <T> List<T> after(T first, List<T> rest) {
        var all = new ArrayList<T>(rest);
        all.add(0, first);
        return all;
    }

    @Override
    public PresetRun.Sample sample() {
        return run.sample();
    }

    @Override
    public boolean hasFallenOut() {
        return run.hasFallenOut();
    }

    @Override
    public String unit() {
        return run.unit();
    }

    @Override
    public MapPlot map() {
        return run.map();
    }
}
