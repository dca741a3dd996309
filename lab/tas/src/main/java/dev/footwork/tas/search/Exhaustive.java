package dev.footwork.tas.search;

import dev.footwork.search.Limits;
import dev.footwork.search.strategy.Cluster;
import dev.footwork.search.strategy.Enumeration;
import dev.footwork.search.strategy.Enumeration.Until;
import dev.footwork.search.strategy.Tally;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The complete search: its answer is the one that playing every sequence in the whole game would give. Each short cut
 * has its argument beside it, in {@code Calm}, {@code Vicinity}, {@link Ghost}, {@link Headings}, {@link Envelope} and
 * {@link ThrustWindow}.
 */
public final class Exhaustive {
    /** The nearest miss is a courtesy, so looking for it among the sequences that bounds ruled out gets only this. */
    private static final long TICS_FOR_NEAREST_MISS = 4_000_000;

    private static final long WORTH_ONE_PIECE = 100_000_000;
    private static final long TICS_IN_ONE_PIECE = 1_000_000;

    /** How to search. */
    public enum Option {
        /** Count all solutions, instead of stopping when the answer is known. */
        COUNT,
        /** Take no short cut but shared beginnings. */
        WHOLE_WORLD
    }

    private Exhaustive() {}

    /** Whether a problem's sequences can be numbered, which {@link #search} needs. */
    public static boolean canNumber(Problem problem) {
        BigInteger size = BigInteger.ONE;
        for (Choices choices : problem.tics()) {
            size = size.multiply(BigInteger.valueOf(choices.size()));
        }
        return size.bitLength() < Long.SIZE - 1;
    }

    /** Searches, and leaves the start's game as it was. */
    public static Answer search(Problem problem, Set<Option> options, Limits limits) {
        return search(problem, options, limits, null);
    }

    /** What each {@link Cluster.Site} of a search must have as its searcher. */
    public static Enumeration.Searcher searcher(Problem problem, Set<Option> options) {
        return new Walker(new Plan(problem, options), problem.start(), 0);
    }

    /** The same, on a cluster if there is one. */
    public static Answer search(Problem problem, Set<Option> options, Limits limits, @Nullable Cluster cluster) {
        var plan = new Plan(problem, options);
        Enumeration.Result result = enumerate(plan, problem.start(), limits, cluster);
        Tally tally = result.tally();
        long ticsLeft = Math.min(TICS_FOR_NEAREST_MISS, limits.budget() - tally.ticks());
        if (!tally.found() && result.complete() && tally.hasSkippedMisses() && ticsLeft > 0) {
            var walkers = new Walkers(plan, problem.start(), tally.nearestMiss());
            tally.add(Enumeration.run(plan.spans[0], Until.END, new Limits(1, ticsLeft), walkers)
                    .tally());
        }
        long shown = tally.found() ? tally.best() : tally.nearest();
        return new Answer(
                tally.found(),
                shown == Tally.NONE ? List.of() : plan.commandsOf(shown, problem.start()),
                result.complete(),
                plan.counts ? OptionalLong.of(tally.solutions()) : OptionalLong.empty(),
                tally.ticks());
    }

    private static Enumeration.Result enumerate(Plan plan, Start start, Limits limits, @Nullable Cluster cluster) {
        Until until = plan.stopsAtFirst() ? Until.FIRST_SOLUTION : Until.END;
        var tried = new Tally();
        if (!plan.counts && plan.vicinity != null && plan.goal.hasBoundedScore() && plan.spans[0] > WORTH_ONE_PIECE) {
            Enumeration.Result inOnePiece = inOnePiece(plan, start, limits);
            if (inOnePiece.complete() || inOnePiece.tally().ticks() == limits.budget()) {
                return inOnePiece;
            }
            tried = inOnePiece.tally();
        }
        Limits left = limits.after(tried.ticks());
        Enumeration.Result result = cluster == null
                ? Enumeration.run(plan.spans[0], until, left, new Walkers(plan, start, 0))
                : Enumeration.run(plan.spans[0], until, left, cluster);
        result.tally().add(tried);
        return result;
    }

    /**
     * Slices do not know each other's best. In open space one walk over everything, likeliest branch first, rules out
     * nearly all of it for a few times the cost of each tic's choices.
     */
    private static Enumeration.Result inOnePiece(Plan plan, Start start, Limits limits) {
        long choices = Arrays.stream(plan.tics).mapToLong(Choices::size).sum();
        Limits brief =
                limits.part(Math.min(limits.budget(), TICS_IN_ONE_PIECE + 3 * Math.min(choices, WORTH_ONE_PIECE / 10)));
        var walker = new Walker(plan, start, 0);
        return Enumeration.run(1, Until.END, brief, () -> slice -> walker.search(slice, 0, plan.spans[0]));
    }

    /** The first walker uses the start's own game, since copying a large map can take longer than the search. */
    private static final class Walkers implements Supplier<Enumeration.Searcher> {
        private final Plan plan;
        private final Start start;
        private final long missLimit;
        private int made;

        Walkers(Plan plan, Start start, long missLimit) {
            this.plan = plan;
            this.start = start;
            this.missLimit = missLimit;
        }

        @Override
        public Enumeration.Searcher get() {
            return new Walker(plan, made++ == 0 ? start : start.copy(), missLimit);
        }
    }
}
