package dev.footwork.cli.run;

import dev.footwork.core.InputCodec;
import dev.footwork.core.Simulation;
import dev.footwork.plot.MapPlot;
import java.util.List;

/**
 * A run under exact rules or a preset, ready for its first tick.
 *
 * @param <I> the input of one tick
 */
interface Playback<I> {
    /** An input that lasts some ticks. */
    record Row<I>(I input, int repeats) {}

    /** Saves and hashes the state. Ticks go through {@link #step}, which also keeps the books. */
    Simulation<I> simulation();

    InputCodec<I> codec();

    void step(I input);

    double seconds();

    List<String> traceColumns();

    List<Object> traceValues();

    PresetRun.Sample sample();

    String unit();

    MapPlot map();

    /** Whether it is below all of the level. */
    default boolean hasFallenOut() {
        return false;
    }

    /** Lines to add to the summary. */
    default List<String> remarks() {
        return List.of();
    }
}
