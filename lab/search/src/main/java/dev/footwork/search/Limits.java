package dev.footwork.search;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What a search may use, and the way to watch and stop it from another thread. */
public final class Limits {
    /** In place of a budget. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final int threads;
    private final long budget;
    private final AtomicBoolean stopped;
    private volatile boolean timed;
    /** The bits of a double. What is left of a search shares them with the whole. */
    private AtomicLong progress = new AtomicLong();

    private @Nullable Checkpoint checkpoint;

    /** The budget is the most ticks to simulate. A search that it cuts short is still reproducible */
    public Limits(int threads, long budget) {
        this(threads, budget, new AtomicBoolean());
    }

    private Limits(int threads, long budget, AtomicBoolean stopped) {
        if (threads < 1 || budget < 1) {
            throw new IllegalArgumentException(
                    "threads and budget must be at least 1, but are " + threads + " and " + budget);
        }
        this.threads = threads;
        this.budget = budget;
        this.stopped = stopped;
    }

    /** Every core, and no budget. */
    public static Limits none() {
        return new Limits(Runtime.getRuntime().availableProcessors(), UNLIMITED);
    }

    /** Limits for one part of a search: it has a budget and a progress of its own, and stops with the whole. */
    public Limits part(long partBudget) {
        var part = new Limits(threads, partBudget, stopped);
        part.timed = timed;
        part.checkpoint = checkpoint;
        return part;
    }

    /** Makes the search keep how far it is, and take up what the checkpoint already holds. */
    public Limits keeping(Checkpoint kept) {
        checkpoint = kept;
        return this;
    }

    /**
     * The place in the checkpoint of the next part of the search. There is none once the search is stopped, since what it
     * does from then on is not what it will do when it goes on.
     */
    public Optional<Checkpoint.Part> nextPart() {
        return checkpoint == null || isStopped() ? Optional.empty() : Optional.of(checkpoint.nextPart());
    }

    /** What is left for the next part of a search. Once nothing is, the budget is 1, in which no round fits. */
    public Limits after(long spent) {
        Limits rest = part(budget == UNLIMITED ? UNLIMITED : Math.max(1, budget - spent));
        rest.progress = progress;
        return rest;
    }

    public int threads() {
        return threads;
    }

    public long budget() {
        return budget;
    }

    /** Makes the search return soon, with the best that it has. */
    public void stop() {
        stopped.set(true);
    }

    /** Stops the search by the clock, counted from now. Its answer is then not reproducible. */
    public Limits stopAfter(Duration time) {
        timed = true;
        CompletableFuture.delayedExecutor(time.toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
                .execute(this::stop);
        return this;
    }

    /** Whether there is a budget or a time. */
    public boolean isBounded() {
        return timed || budget != UNLIMITED;
    }

    public boolean isStopped() {
        return stopped.get();
    }

    /** The part of the search that is done, from 0 to 1. */
    public double progress() {
        return Double.longBitsToDouble(progress.get());
    }

    /** For a strategy to report how far it is. */
    public void setProgress(double done) {
        progress.set(Double.doubleToLongBits(done));
    }
}
