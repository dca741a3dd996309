package dev.footwork.search.strategy;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import dev.footwork.search.Checkpoint;
import dev.footwork.search.Limits;
import dev.footwork.search.strategy.Enumeration.Result;
import dev.footwork.search.strategy.Enumeration.Until;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hands out an enumeration's slices, and adds up their tallies in order. The slices depend on the size alone. So the
 * answer, and the point at which a budget ends it, do not depend on who searched which, or when.
 */
final class Ledger {
    private static final long SMALLEST_SLICE = 1 << 16;
    private static final int MOST_SLICES = 4096;

    final long sliceSize;

    private final long size;
    private final Until until;
    private final Limits limits;
    private final Checkpoint.@Nullable Part part;
    private final @Nullable Slice[] slices;
    private final boolean[] finished;
    private final Tally total = new Tally();
    private int handedOut;
    private int added;
    private boolean ended;

    Ledger(long size, Until until, Limits limits) {
        if (size < 1) {
            throw new IllegalArgumentException("size must be at least 1, but is " + size);
        }
        this.size = size;
        this.until = until;
        this.limits = limits;
        sliceSize = Math.max(SMALLEST_SLICE, (size - 1) / MOST_SLICES + 1);
        slices = new Slice[(int) ((size - 1) / sliceSize + 1)];
        finished = new boolean[slices.length];
        part = limits.nextPart().orElse(null);
        Snapshot saved = part == null ? null : part.saved().orElse(null);
        if (saved != null) {
            resume(saved);
        }
    }

    synchronized boolean hasMore() {
        return !ended && handedOut < slices.length && !limits.isStopped();
    }

    /** The next slice, if the search goes on. */
    synchronized @Nullable Slice take() {
        if (!hasMore()) {
            return null;
        }
        slices[handedOut] = slice(handedOut);
        return slices[handedOut++];
    }

    /** Takes back a slice that has been searched. */
    synchronized void giveBack(Slice searched) {
        finished[(int) (searched.from() / sliceSize)] = true;
        while (!ended && added < slices.length && finished[added]) {
            Slice slice = slices[added];
            if (slice == null || slice.isCutShort() || slice.tally().ticks() > budgetLeft()) {
                end();
                return;
            }
            total.add(slice.tally());
            added++;
            if (hasAnswer()) {
                end();
            }
        }
        limits.setProgress((double) added / slices.length);
        if (part != null) {
            part.offer(this::write);
        }
    }

    /** Hands out no more, and tells the slices that are out that they are needless. */
    synchronized void end() {
        ended = true;
        for (int index = added; index < handedOut; index++) {
            Slice slice = slices[index];
            if (slice != null) {
                slice.abandon();
            }
        }
    }

    /** The result, once nobody searches any more. {@code searcher} may be asked for the slice in which a budget ends. */
    synchronized Result close(Consumer<Slice> searcher) {
        if (part != null) {
            part.keep(this::write);
        }
        if (hasAnswer()) {
            return new Result(total, true);
        }
        // Stopped from outside, everything counts. Out of budget, only what one thread would have reached does.
        boolean stopped = limits.isStopped();
        for (int index = added; index < (stopped ? handedOut : added + 1); index++) {
            Slice slice = slices[index];
            if (slice == null || (!stopped && slice.budget() != budgetLeft())) {
                slice = slice(index);
                searcher.accept(slice);
            }
            total.add(slice.tally());
        }
        return new Result(total, false);
    }

    private Slice slice(int index) {
        long from = index * sliceSize;
        return new Slice(from, from + Math.min(sliceSize, size - from), budgetLeft(), limits);
    }

    private long budgetLeft() {
        return limits.budget() - total.ticks();
    }

    private boolean hasAnswer() {
        return added == slices.length || (until == Until.FIRST_SOLUTION && total.found());
    }

    private void write(Snapshot out) {
        out.putLong(size);
        out.putLong(sliceSize);
        out.putInt(added);
        total.write(out);
    }

    private void resume(Snapshot in) {
        boolean fits = in.getLong() == size && in.getLong() == sliceSize;
        added = in.getInt();
        if (!fits || added < 0 || added > slices.length) {
            throw new BadInputException("the checkpoint", "holds an enumeration of another space");
        }
        total.read(in);
        handedOut = added;
        ended = hasAnswer();
        limits.setProgress((double) added / slices.length);
    }
}
