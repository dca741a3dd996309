package dev.footwork.cli.search;

import dev.footwork.core.BadInputException;
import dev.footwork.tas.deep.Quest;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.goals.NamedGoal;
import dev.footwork.tas.search.Choices;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.GoalText;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Ranges;
import dev.footwork.tas.search.Start;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what a search looks for. */
final class GoalOptions {
    /** Three seconds, for a search that may end sooner or changes little. */
    private static final int USUAL_TICS = 105;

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

    @Option(names = "--soonest", description = "Meets the goal in as few tics as it can. The depth is the most.")
    private boolean soonest;

    @Option(
            names = "--manipulate",
            description = "Makes the cheapest change of shots, weapon or small movements in the next --depth tics.")
    private boolean manipulates;

    @Mixin
    private NamedGoalOptions names = new NamedGoalOptions();

    Task read(Start start, RangeOptions ranges, Ranges notation) {
        var text = new GoalText(start, raw);
        boolean changesDemo = manipulates || names.isWish();
        if (changesDemo && soonest) {
            throw new BadInputException("--soonest", "cannot go with a manipulation, which keeps the demo's length");
        }
        boolean isOpenEnded = soonest || !ranges.fixesDepth();
        NamedGoalOptions.Titled titled = names.read(start, text, isOpenEnded).orElse(null);
        Goal own = ownGoal(text);
        if (titled == null) {
            Timing timing = soonest ? Timing.SOONEST : Timing.AT_END;
            int tics = soonest || changesDemo ? USUAL_TICS : 1;
            var problem = new Problem(
                    start,
                    changesDemo ? ranges.kept(notation, () -> tics) : ranges.read(notation, () -> tics, ""),
                    own);
            return new Task(problem, timing, () -> Quest.of(problem, timing), changesDemo, own.text());
        }
        NamedGoal named = titled.goal();
        boolean hasMore = !own.conditions().isEmpty() || own.objective().isPresent();
        String title = titled.title() + (hasMore ? ", " + own.text() : "");
        Goal both = named.goal().and(own.conditions());
        List<Choices> tics = changesDemo
                ? ranges.kept(notation, named.tics())
                : ranges.read(notation, named.tics(), named.buttons());
        var problem =
                new Problem(start, tics, own.objective().map(both::preferring).orElse(both));
        Timing timing = soonest ? Timing.SOONEST : isOpenEnded ? named.timing() : Timing.AT_END;
        return new Task(
                problem, timing, () -> new Quest(problem, timing, named.plans().get()), changesDemo, title);
    }

    private Goal ownGoal(GoalText text) {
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
