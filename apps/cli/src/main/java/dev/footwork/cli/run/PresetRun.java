package dev.footwork.cli.run;

import dev.footwork.core.BadInputException;
import dev.footwork.core.InputCodec;
import dev.footwork.core.Setting;
import dev.footwork.core.Settings;
import dev.footwork.core.Simulation;
import dev.footwork.plot.MapPlot;
import dev.footwork.reach.Place;
import dev.footwork.reach.Reach;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A tunable controller in a level, ready for its first tick. The command handles {@code tick} and {@code ticks}.
 *
 * @param <I> the input of one tick
 */
public interface PresetRun<I> {
    /** Where the character is on the {@link #map}, and how fast it goes. */
    record Sample(double x, double y, double speed) {}

    /** The columns that {@link #read} uses. */
    List<String> inputColumns();

    /** Checks one row, and returns it as a new input. All rows are read before the first is played. */
    I read(InputRow row);

    /** The input of each tick in a table, which may last {@code mostTicks}. */
    default List<I> readAll(Path table, int mostTicks, Consumer<String> warn) {
        var script = new Script.Table<>(new PresetPlayback<>(this).read(table, warn));
        if (script.ticks() > mostTicks) {
            throw new BadInputException(table.toString(), "is longer than the limit of " + mostTicks + " ticks");
        }
        List<I> inputs = new ArrayList<>();
        script.forEachTick(inputs::add);
        return inputs;
    }

    /** The world, whose state a recording hashes. */
    Simulation<I> simulation();

    InputCodec<I> codec();

    /** Plays one tick. */
    default void step(I input) {
        simulation().step(input);
    }

    /** Every one of {@link LevelKind.Start#settings} as TOML, for a recording. */
    String profile();

    List<String> traceColumns();

    /** The present value of each trace column: a number, a boolean, an enum or text. */
    List<Object> traceValues();

    double ticksPerSecond();

    Sample sample();

    /** The unit of length, such as {@code m} or {@code px}. */
    String unit();

    /** The level, to draw the path on. Called after the last tick. */
    MapPlot map();

    /** The level around some places, which are in the engine's coordinates. */
    MapPlot map(List<Place> places);

    /** As they were asked for, before they were fitted to the level's unit. */
    Settings<?> settings();

    /** A new run from the same start, with some {@link #settings} changed. The level is not read again. */
    PresetRun<I> afresh(Map<Setting.Quantity, Double> changes);

    /** A search from the start, within the level. */
    Reach<I> reach();

    /** Whether the character is below all of the level. */
    default boolean hasFallenOut() {
        return false;
    }

    /** Files that were read besides the level and the profile, which no output may replace. */
    default List<Path> otherInputs() {
        return List.of();
    }
}
