package dev.footwork.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Goes through all candidates of a numbered space. The space is cut into slices by its size alone, threads take them
 * in turn, and their tallies are added in order. So the answer, and the point at which a budget ends it, are the same
 * for any number of threads.
 */
public final class Enumeration {
    private static final long SMALLEST_SLICE = 1 << 16;
    private static final int MOST_SLICES = 4096;
    /** Until the JIT compiler is done it needs the other core, and a further thread only slows the first down. */
    private static final long WARM_UP_NANOS = 600_000_000;
    /** Threads start between slices, so with slices this large they start at once. */
    private static final long LARGE_SLICE = 1 << 20;

    /** Searches slices, on one thread. What it finds in one may not depend on those that it searched before. */
    @FunctionalInterface
    public interface Searcher {
        void search(Slice slice);
    }

    /** When an enumeration has its answer. */
    public enum Until {
        FIRST_SOLUTION,
        END
    }

    /** What was found. It is {@code complete} if nothing that was left out could change it */
    public record Result(Tally tally, boolean complete) {}

    private final long size;
    private final long sliceSize;
    private final Until until;
    private final Limits limits;
    private final @Nullable Slice[] slices;
    private final boolean[] finished;
    private final Tally total = new Tally();
    private final long begun = System.nanoTime();
    private int handedOut;
    private int added;
    private boolean ended;
    private @Nullable Throwable failure;

    private Enumeration(long size, Until until, Limits limits) {
        this.size = size;
        this.until = until;
        this.limits = limits;
        sliceSize = Math.max(SMALLEST_SLICE, (size - 1) / MOST_SLICES + 1);
        slices = new Slice[(int) ((size - 1) / sliceSize + 1)];
        finished = new boolean[slices.length];
    }

    /**
     * Searches the candidates from 0 to {@code size - 1}.
     *
     * @param searchers makes one searcher for each thread; it is called on this thread, while the first is idle
     */
    public static Result run(long size, Until until, Limits limits, Supplier<Searcher> searchers) {
        if (size < 1) {
            throw new IllegalArgumentException("size must be at least 1, but is " + size);
        }
        return new Enumeration(size, until, limits).run(searchers);
    }

    private Result run(Supplier<Searcher> searchers) {
        Searcher own = searchers.get();
        List<Thread> helpers = new ArrayList<>();
        try {
            do {
                while (helpers.size() + 1 < Math.min(limits.threads(), slices.length) && repaysThreads()) {
                    helpers.add(startHelper(searchers.get()));
                }
            } while (searchNext(own));
        } catch (RuntimeException | Error fault) {
            fail(fault);
        }
        for (Thread helper : helpers) {
            join(helper);
        }
        if (failure instanceof RuntimeException fault) {
            throw fault;
        }
        if (failure instanceof Error fault) {
            throw fault;
        }
        return finish(own);
    }

    private synchronized boolean repaysThreads() {
        return !ended
                && handedOut < slices.length
                && (sliceSize > LARGE_SLICE || System.nanoTime() - begun > WARM_UP_NANOS);
    }

    private Thread startHelper(Searcher searcher) {
        var helper = new Thread(
                () -> {
                    try {
                        boolean more = true;
                        while (more) {
                            more = searchNext(searcher);
                        }
                    } catch (RuntimeException | Error fault) {
                        fail(fault);
                    }
                },
                "footwork-search");
        helper.setDaemon(true);
        helper.start();
        return helper;
    }

    private boolean searchNext(Searcher searcher) {
        int index;
        Slice slice;
        synchronized (this) {
            if (ended || handedOut == slices.length || limits.isStopped()) {
                return false;
            }
            index = handedOut++;
            slice = slice(index);
            slices[index] = slice;
        }
        searcher.search(slice);
        addFinished(index);
        return true;
    }

    private Slice slice(int index) {
        long from = index * sliceSize;
        return new Slice(from, from + Math.min(sliceSize, size - from), budgetLeft(), limits);
    }

    private long budgetLeft() {
        return limits.budget() - total.ticks();
    }

    private synchronized void addFinished(int index) {
        finished[index] = true;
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
    }

    private boolean hasAnswer() {
        return added == slices.length || (until == Until.FIRST_SOLUTION && total.found());
    }

    private synchronized void fail(Throwable fault) {
        failure = failure == null ? fault : failure;
        end();
    }

    private void end() {
        ended = true;
        for (int index = added; index < handedOut; index++) {
            Slice slice = slices[index];
            if (slice != null) {
                slice.abandon();
            }
        }
    }

    private Result finish(Searcher own) {
        if (hasAnswer()) {
            return new Result(total, true);
        }
        // Stopped from outside, everything counts. Out of budget, only what one thread would have reached does.
        int reached = limits.isStopped() ? handedOut : added + 1;
        for (int index = added; index < reached; index++) {
            Slice slice = slices[index];
            if (slice == null || (!limits.isStopped() && slice.budget() != budgetLeft())) {
                slice = slice(index);
                own.search(slice);
            }
            total.add(slice.tally());
        }
        return new Result(total, false);
    }

    private void join(Thread helper) {
        boolean interrupted = false;
        while (helper.isAlive()) {
            try {
                helper.join();
            } catch (InterruptedException e) {
                interrupted = true;
                limits.stop();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
