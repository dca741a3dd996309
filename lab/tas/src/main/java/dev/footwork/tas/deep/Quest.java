package dev.footwork.tas.deep;

import dev.footwork.tas.search.Problem;
import java.util.List;

/**
 * What a deep search is asked. Unless the timing is {@link Timing#AT_END}, the problem's depth is the most tics.
 *
 * @param plans alternatives, the likeliest first. Each is stages in order, and a solution must get to the last one
 */
public record Quest(Problem problem, Timing timing, List<List<Stage>> plans) {
    public Quest {
        plans = List.copyOf(plans);
        if (plans.isEmpty() || plans.stream().anyMatch(List::isEmpty)) {
            throw new IllegalArgumentException("a quest needs a plan, and a plan needs a stage");
        }
    }

    /** With no more to go by than the goal itself. */
    public static Quest of(Problem problem, Timing timing) {
        return new Quest(problem, timing, GoalHints.plansFor(problem, timing));
    }

    /** Whether one solution can be better than another. */
    boolean hasRanks() {
        return timing == Timing.SOONEST || problem.goal().objective().isPresent();
    }
}
