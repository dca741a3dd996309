package dev.footwork.tas.search;

import dev.footwork.search.strategy.Enumeration;
import dev.footwork.search.strategy.Slice;
import org.jspecify.annotations.Nullable;

/**
 * One thread's walk through the tree of sequences in the whole game, with undo. Sequences share their beginnings. At
 * each branch it offers the rest to the {@link LoneWalker}, which hands back the tics that it cannot do.
 */
final class Walker implements Enumeration.Searcher {
    private final Plan plan;
    private final Path path;
    private final Judge judge;
    private final @Nullable LoneWalker alone;

    /** @param missLimit 0 to look for solutions; or else, look for the nearest miss up to this far away */
    Walker(Plan plan, Start start, long missLimit) {
        this.plan = plan;
        path = new Path(plan, start);
        judge = new Judge(plan, path.game, missLimit);
        alone = plan.vicinity == null ? null : new LoneWalker(plan, plan.vicinity, start, path, judge, this);
    }

    @Override
    public void search(Slice slice) {
        search(slice, slice.from(), slice.to());
    }

    /** Searches the sequences from one number up to another, on a slice's account. */
    void search(Slice slice, long from, long to) {
        judge.begin(slice, from, to);
        try {
            walk(0, 0);
        } finally {
            path.rewindTo(0);
        }
    }

    /** Tries each choice of a tic in the whole game. {@code base} is the first sequence with the commands so far. */
    void playEach(int tic, long base) {
        Choices choices = plan.tics[tic];
        long end = judge.endOfChoices(tic, base);
        for (long number = judge.firstChoice(tic, base); number < end && !judge.isDone(); number++) {
            if (choices.allows(number, path.runners[tic].angle) && play(tic, number)) {
                walk(tic + 1, base + number * plan.spans[tic + 1]);
            }
        }
    }

    /** Goes on from where the whole game stands. */
    void walk(int tic, long base) {
        if (tic == plan.depth) {
            judge.judge(path.runners[tic], base, 1);
            path.rewindTo(tic - 1);
        } else if (alone == null || !alone.takesOver(tic, base)) {
            playEach(tic, base);
        }
    }

    /** Brings the whole game up to a tic and plays a choice, if the search may go on. */
    boolean play(int tic, long number) {
        path.choose(tic, number);
        for (int behind = path.played(); behind <= tic; behind++) {
            if (!judge.takeTic()) {
                return false;
            }
        }
        path.play(tic);
        return true;
    }
}
