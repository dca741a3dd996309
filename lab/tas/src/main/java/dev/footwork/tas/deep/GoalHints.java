package dev.footwork.tas.deep;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.play.Game;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.ways.Ground;
import dev.footwork.tas.ways.Rail;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.List;
import java.util.Set;

/** Reads hints out of a plain goal: the way to the place that it names, and the exact coordinates that it asks for. */
final class GoalHints {
    /** A search this short has no use for a way around things. */
    private static final int TICS_WORTH_A_WAY = 4;

    /** Meeting the conditions comes before the objective. */
    private static final double MISS_WEIGHT = 4;

    private static final double PER_COUNT = 4;

    private final Goal goal;
    private final int lastTic;
    private final Timing timing;

    private GoalHints(Problem problem, Timing timing) {
        goal = problem.goal();
        lastTic = problem.start().tic() + problem.depth();
        this.timing = timing;
    }

    static List<List<Stage>> plansFor(Problem problem, Timing timing) {
        var hints = new GoalHints(problem, timing);
        List<Condition> bounds = problem.goal().conditions().stream()
                .filter(it -> !it.negated()
                        && (it.measure().equals(Measure.X) || it.measure().equals(Measure.Y)))
                .toList();
        List<Stage> direct =
                List.of(Stage.last().guessingButtons().costing(hints::cost).landingOn(railsOf(bounds)));
        if (bounds.isEmpty() || problem.depth() < TICS_WORTH_A_WAY) {
            return List.of(direct);
        }
        Ground ground = Ground.around(problem.start().game(), problem.start().player());
        var way = new Way(ground, new Target(point -> outside(bounds, point), point -> 0), Set.of(Way.Shortcut.GLIDES));
        return List.of(
                List.of(Stage.last()
                        .guessingButtons()
                        .along(way)
                        .costing(hints::costNearEnd)
                        .landingOn(railsOf(bounds))),
                direct);
    }

    private static List<Rail> railsOf(List<Condition> bounds) {
        return bounds.stream()
                .filter(bound -> bound.least() == bound.most() && bound.least() == (int) bound.least())
                .map(bound -> new Rail(bound.measure().equals(Measure.X), (int) bound.least(), 0))
                .toList();
    }

    private static double outside(List<Condition> bounds, Vector point) {
        double sum = 0;
        for (Condition bound : bounds) {
            double value = (bound.measure().equals(Measure.X) ? point.x() : point.y()) * UNIT;
            sum += Math.max(0, Math.max(bound.least() - value, value - bound.most()));
        }
        return sum / UNIT;
    }

    private double cost(Runner runner, Game game) {
        return MISS_WEIGHT * goal.miss(runner, game) / UNIT - gain(runner, game);
    }

    /** The straight distance would pull against the way, so it counts only as the end comes near. */
    private double costNearEnd(Runner runner, Game game) {
        return cost(runner, game) / (1 + (timing == Timing.AT_END ? lastTic - game.tic() : Way.COAST));
    }

    /** The objective, with what the momentum will add to a coordinate. */
    private double gain(Runner runner, Game game) {
        Objective objective = goal.objective().orElse(null);
        if (objective == null) {
            return 0;
        }
        Measure measure = objective.measure();
        double momentum = measure.equals(Measure.X) ? runner.momX() : measure.equals(Measure.Y) ? runner.momY() : 0;
        int sense = objective.kind() == Objective.Kind.MOST ? 1 : objective.kind() == Objective.Kind.LEAST ? -1 : 0;
        double score = goal.score(runner, game) + sense * momentum * Math.min(Way.COAST, lastTic - game.tic());
        return measure.isLength() ? score / UNIT : score * PER_COUNT;
    }
}
