package dev.footwork.cli.search;

import dev.footwork.core.BadInputException;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.GoalText;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Start;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a search looks for. */
final class GoalOptions {
    @Option(
            names = "--goal",
            paramLabel = "G",
            description = "What must hold after the last tic: \"y==0,x>240\", \"health>=80,noact:12\", got:7, exit.")
    private List<String> conditions = new ArrayList<>();

    @Option(names = "--max", paramLabel = "V", description = "The solution with the most of a value, such as momx.")
    private @Nullable String most;

    @Option(names = "--min", paramLabel = "V", description = "The solution with the least.")
    private @Nullable String least;

    @Option(names = "--closest", paramLabel = "V=N", description = "The solution whose value is closest to a number.")
    private @Nullable String closest;

    @Option(names = "--raw", description = "Numbers in the goal are raw 16.16, not map units.")
    private boolean raw;

    Goal read(Start start) {
        var text = new GoalText(start, raw);
        Goal goal = Goal.ANYTHING;
        for (String condition : conditions) {
            goal = text.addTo(goal, "--goal", condition);
        }
        if (most != null) {
            goal = prefer(goal, "--max", Objective.most(text.measure("--max", most)));
        }
        if (least != null) {
            goal = prefer(goal, "--min", Objective.least(text.measure("--min", least)));
        }
        if (closest != null) {
            goal = prefer(goal, "--closest", text.closest("--closest", closest));
        }
        return goal;
    }

    private static Goal prefer(Goal goal, String option, Objective objective) {
        if (goal.objective().isPresent()) {
            throw new BadInputException(option, "a search has one objective, and this is a second");
        }
        return goal.preferring(objective);
    }
}
