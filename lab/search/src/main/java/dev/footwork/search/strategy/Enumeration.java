package dev.footwork.search.strategy;

import dev.footwork.search.Checkpoint;
import dev.footwork.search.Limits;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/**
 * Goes through all candidates of a numbered space, in slices. The answer is the same on any number of threads or machines,
 * and after going on from a {@link Checkpoint}.
 */
public final class Enumeration {
    /** Until the JIT compiler is done it needs the other core, and a further thread only slows the first down. */
    private static final long WARM_UP_NANOS = 600_000_000;
    /** Threads start between slices, so with slices this large they start at once. */
    private static final long LARGE_SLICE = 1 << 20;
    /** A cluster is sent ever more slices at once, until they take this long: each sending has its price. */
    private static final long LONG_WAVE_NANOS = 10_000_000_000L;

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

    /** What was found. It is {@code complete} if nothing that was left out could change it. */
    public record Result(Tally tally, boolean complete) {}

    private record Searched(Tally tally, boolean cutShort) implements Serializable {}

    private record Sending(long from, long to, long budget) implements Cluster.Errand<Searched> {
        @Override
        public Searched run(Cluster.Site site) {
            var slice = new Slice(from, to, budget, Limits.none());
            site.searcher().search(slice);
            return new Searched(slice.tally(), slice.isCutShort());
        }
    }

    private Enumeration() {}

    /**
     * Searches the candidates from 0 to {@code size - 1} on the limits' threads.
     *
     * @param searchers makes one searcher for each thread; it is called on this thread, while the first is idle
     */
    public static Result run(long size, Until until, Limits limits, Supplier<Searcher> searchers) {
        var ledger = new Ledger(size, until, limits);
        long begun = System.nanoTime();
        Searcher own = searchers.get();
        List<Thread> helpers = new ArrayList<>();
        var failure = new AtomicReference<Throwable>();
        try {
            do {
                boolean repaysThreads = ledger.sliceSize > LARGE_SLICE || System.nanoTime() - begun > WARM_UP_NANOS;
                while (repaysThreads && helpers.size() + 1 < limits.threads() && ledger.hasMore()) {
                    helpers.add(startHelper(ledger, searchers.get(), failure));
                }
            } while (searchNext(ledger, own));
        } catch (RuntimeException | Error fault) {
            failure.compareAndSet(null, fault);
            ledger.end();
        }
        for (Thread helper : helpers) {
            join(helper, limits);
        }
        if (failure.get() instanceof RuntimeException fault) {
            throw fault;
        }
        if (failure.get() instanceof Error fault) {
            throw fault;
        }
        return ledger.close(own::search);
    }

    /** Searches them on a cluster. */
    public static Result run(long size, Until until, Limits limits, Cluster cluster) {
        var ledger = new Ledger(size, until, limits);
        int waveSize = cluster.width();
        while (ledger.hasMore()) {
            long begun = System.nanoTime();
            List<Slice> wave = new ArrayList<>();
            for (Slice slice = ledger.take(); slice != null; slice = wave.size() < waveSize ? ledger.take() : null) {
                wave.add(slice);
            }
            if (send(wave, cluster, limits)) {
                wave.forEach(ledger::giveBack);
            }
            waveSize = Math.max(cluster.width(), System.nanoTime() - begun < LONG_WAVE_NANOS ? 4 * waveSize : waveSize);
        }
        return ledger.close(slice -> send(List.of(slice), cluster, limits));
    }

    private static boolean send(List<Slice> wave, Cluster cluster, Limits limits) {
        List<Searched> results = cluster.runAll(
                wave.stream()
                        .map(slice -> new Sending(slice.from(), slice.to(), slice.budget()))
                        .toList(),
                limits);
        for (int i = 0; i < results.size(); i++) {
            wave.get(i).adopt(results.get(i).tally(), results.get(i).cutShort());
        }
        return !results.isEmpty();
    }

    private static boolean searchNext(Ledger ledger, Searcher searcher) {
        Slice slice = ledger.take();
        if (slice != null) {
            searcher.search(slice);
            ledger.giveBack(slice);
        }
        return slice != null;
    }

    private static Thread startHelper(Ledger ledger, Searcher searcher, AtomicReference<Throwable> failure) {
        Runnable work = () -> {
            try {
                boolean more = true;
                while (more) {
                    more = searchNext(ledger, searcher);
                }
            } catch (RuntimeException | Error fault) {
                failure.compareAndSet(null, fault);
                ledger.end();
            }
        };
        var helper = new Thread(work, "footwork-search");
        helper.setDaemon(true);
        helper.start();
        return helper;
    }

    private static void join(Thread helper, Limits limits) {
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
