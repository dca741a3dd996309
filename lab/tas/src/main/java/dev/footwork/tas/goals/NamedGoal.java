package dev.footwork.tas.goals;

import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.search.Goal;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * A goal that knows how it is reached.
 *
 * @param timing what it asks for when the depth is left open; a given depth always means {@link Timing#AT_END}
 * @param tics the most that it should take
 * @param buttons those that it needs, in the notation of ranges; empty for none
 * @param plans these take a flood of the map, which an exhaustive search does not need
 */
public record NamedGoal(Goal goal, Timing timing, IntSupplier tics, String buttons, Supplier<List<List<Stage>>> plans) {
    NamedGoal withUse() {
        return new NamedGoal(goal, timing, tics, "use?", plans);
    }
}
