package dev.footwork.cli.search;

import dev.footwork.cli.doom.Units;
import dev.footwork.tas.deep.Quest;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.search.Problem;
import java.util.function.Supplier;

/**
 * What the options ask for.
 *
 * @param quest the same problem with its plans, which only a deep search needs
 * @param manipulates whether to change the demo's own commands a little, instead of choosing new ones
 * @param title the goal in words
 */
record Task(Problem problem, Timing timing, Supplier<Quest> quest, boolean manipulates, String title) {
    /** How much there is to search, in words. */
    String size() {
        String tics = Units.count(problem.depth(), "tic");
        if (manipulates) {
            return "changes to " + tics;
        }
        return timing == Timing.AT_END
                ? Units.count(problem.candidates(), "sequence") + " of " + tics
                : "up to " + tics;
    }
}
