package dev.footwork.cli.run;

import dev.footwork.plot.MapPlot;
import java.nio.file.Path;
import java.util.List;

/** A tunable controller in a level, ready for its first tick. The command handles {@code tick} and {@code ticks}. */
public interface PresetRun {
    /** Where the character is on the {@link #map}, and how fast it goes. */
    record Sample(double x, double y, double speed) {}

    /** The columns that {@link #read} uses. */
    List<String> inputColumns();

    /** Checks one row, and returns what plays one tick of it. All rows are read before the first is played. */
    Runnable read(InputRow row);

    List<String> traceColumns();

    /** The present value of each trace column: a number, a boolean, an enum or text. */
    List<Object> traceValues();

    double ticksPerSecond();

    Sample sample();

    /** The unit of length, such as {@code m} or {@code px}. */
    String unit();

    /** The level, to draw the path on. Called after the last tick. */
    MapPlot map();

    /** Files that were read besides the level and the profile, which no output may replace. */
    default List<Path> otherInputs() {
        return List.of();
    }
}
