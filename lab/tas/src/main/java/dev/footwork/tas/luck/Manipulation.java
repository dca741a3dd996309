package dev.footwork.tas.luck;

import dev.footwork.search.Limits;
import dev.footwork.search.strategy.Beam;
import dev.footwork.search.strategy.Crew;
import dev.footwork.search.strategy.DeepSearch.Find;
import dev.footwork.search.strategy.Trail;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Start;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * The cheapest change to a demo that was found to give a wanted outcome. It is a beam over changes: single ones first,
 * then the most promising of them with one more, and so on.
 *
 * @param changes in words; none if the demo needs none
 * @param before the objective's value in the unchanged demo, if that meets the conditions
 */
public record Manipulation(Answer answer, List<String> changes, OptionalLong before) {
    static final int WIDTH = 6;
    /** Without a budget or a time, this many changes are tried on top of each other; with one, the second figure. */
    private static final int CHANGES_UNASKED = 4;

    private static final int MOST_CHANGES = 24;
    private static final int MOST_THREADS = 32;

    public Manipulation {
        changes = List.copyOf(changes);
    }

    /** Only the problem's start, depth and goal count. The start's game is left as it was. */
    public static Manipulation search(Problem problem, long seed, Limits limits) {
        Start start = problem.start();
        var retakes = new Retakes(problem, start, limits.budget());
        var unchanged =
                new Find(Trail.START, retakes.isSolved(), retakes.isSolved() ? retakes.merit() : retakes.score());
        OptionalLong before = valueOf(problem, retakes.take());
        boolean ranks = problem.goal().objective().isPresent();
        var beam = new Beam(WIDTH, seed);
        int mostChanges = limits.isBounded() ? MOST_CHANGES : CHANGES_UNASKED;
        try (var crew = new Crew(
                Math.min(MOST_THREADS, limits.threads()), () -> new Retakes(problem, start.copy(), limits.budget()))) {
            beam.run(limits, () -> {
                limits.setProgress((double) beam.rounds() / mostChanges);
                boolean isContent = !ranks && (unchanged.solved() || beam.isSolved());
                return !isContent && beam.rounds() < mostChanges && beam.round(crew, limits);
            });
        }
        Find best = beam.best().filter(found -> found.beats(unchanged)).orElse(unchanged);
        long[] moves = best.trail().moves();
        Arrays.stream(moves).forEach(retakes::play);
        List<String> changes = Arrays.stream(moves)
                .mapToObj(Change::unpack)
                .sorted(Comparator.comparingInt(Change::tic))
                .map(change -> change.inWords(start.tic()))
                .collect(Collectors.toCollection(ArrayList::new));
        retakes.ceaseFire()
                .ifPresent(tic -> changes.add("tic " + (start.tic() + tic + 1) + ": no more fire, as the goal is met"));
        var answer = new Answer(best.solved(), retakes.take().commands(), false, OptionalLong.empty(), beam.ticks());
        return new Manipulation(answer, changes, before);
    }

    private static OptionalLong valueOf(Problem problem, Retakes.Take take) {
        Optional<Objective> objective = problem.goal().objective();
        if (take.miss() != 0 || objective.isEmpty()) {
            return OptionalLong.empty();
        }
        Outcome outcome = Outcome.of(problem.start(), take.commands());
        return OptionalLong.of(objective.get().measure().of(outcome.end(), outcome.game()));
    }
}
