package dev.footwork.tas.search;

import dev.footwork.doom.play.Game;
import dev.footwork.search.strategy.Slice;
import dev.footwork.search.strategy.Tally;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the score of the slice in hand: which sequences belong to it, what they came to, and what need not be tried. */
final class Judge {
    private final Plan plan;
    private final Goal goal;
    private final Game game;
    private final long missLimit;
    private @Nullable Slice slice;
    private Tally tally = new Tally();
    private long from;
    private long to;
    private boolean done;

    Judge(Plan plan, Game game, long missLimit) {
        this.plan = plan;
        this.goal = plan.goal;
        this.game = game;
        this.missLimit = missLimit;
    }

    void begin(Slice next, long first, long end) {
        from = first;
        to = end;
        slice = next;
        tally = next.tally();
        done = false;
    }

    boolean isDone() {
        return done;
    }

    boolean seeksNearestMiss() {
        return missLimit != 0;
    }

    boolean takeTic() {
        boolean may = slice().takeTick();
        done |= !may;
        return may;
    }

    /** The first of a tic's choices that has sequences in the slice. */
    long firstChoice(int tic, long base) {
        return from <= base ? 0 : (from - base) / plan.spans[tic + 1];
    }

    long endOfChoices(int tic, long base) {
        long left = to - base;
        return left >= plan.spans[tic] ? plan.tics[tic].size() : (left - 1) / plan.spans[tic + 1] + 1;
    }

    /** Files the end of {@code count} sequences, the first of which is {@code sequence}. */
    void judge(Runner runner, long sequence, long count) {
        long miss = goal.miss(runner, game);
        if (miss != 0) {
            tally.addMiss(sequence, miss);
        } else {
            tally.addSolutions(sequence, goal.score(runner, game), count);
            done |= plan.stopsAtFirst();
        }
    }

    /** Deals with all sequences from {@code base} at once, if knowing that they end inside {@code reach} is enough. */
    boolean settles(int tic, long base, Envelope reach) {
        long gap = goal.wanted.gapTo(reach);
        if (gap > 0 || seeksNearestMiss()) {
            skipMisses();
            return gap > Math.min(missLimit, tally.nearestMiss());
        }
        long bound = goal.bestScore(reach);
        if (!tally.found() || bound > tally.bestScore() || (bound == tally.bestScore() && base < tally.best())) {
            return false;
        }
        if (!plan.counts) {
            return true;
        }
        // Twins are counted with the first of them, which can be in another slice: so only whole branches.
        boolean isWhole = base >= from && plan.spans[tic] <= to - base;
        if (isWhole && plan.allowsAll && goal.holdsThroughout(reach)) {
            tally.addLesserSolutions(plan.spans[tic]);
            return true;
        }
        return false;
    }

    void skipMisses() {
        tally.skipMisses();
    }

    /** Whether trying the likeliest branch first can help to settle the others. */
    boolean gainsByOrder() {
        return seeksNearestMiss() || goal.hasBoundedScore();
    }

    /** Higher for a branch that is likelier to hold the answer. */
    long promise(Envelope reach) {
        long gap = goal.wanted.gapTo(reach);
        return gap > 0 || seeksNearestMiss() ? -4 * Condition.UNBOUNDED - gap : goal.bestScore(reach);
    }

    private Slice slice() {
        return Objects.requireNonNull(slice);
    }
}
