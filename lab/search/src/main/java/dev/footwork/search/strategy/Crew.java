package dev.footwork.search.strategy;

import dev.footwork.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;

/** The threads of deep searches, each with a space of its own. One crew can serve one search after another. */
public final class Crew implements AutoCloseable {
    /** Neighbouring tasks share most of their trail, so a thread takes a run of them. */
    private static final int RUNS_PER_THREAD = 4;

    /** One of the independent parts of a round. */
    @FunctionalInterface
    interface Task<R> {
        R run(int index, Cursor cursor);
    }

    private final List<Cursor> cursors = new ArrayList<>();
    private final int ticksPerMove;
    private final ExecutorService helpers = Executors.newCachedThreadPool(work -> {
        var thread = new Thread(work, "footwork-search");
        thread.setDaemon(true);
        return thread;
    });

    /** Makes the spaces here and now, on the calling thread. */
    public Crew(int threads, Supplier<? extends Space> spaces) {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, but is " + threads);
        }
        while (cursors.size() < threads) {
            cursors.add(new Cursor(spaces.get()));
        }
        ticksPerMove = cursors.get(0).goTo(Trail.START).ticksPerMove();
    }

    /** Ends the threads, and leaves each space at its start. */
    @Override
    public void close() {
        helpers.shutdown();
        cursors.forEach(cursor -> cursor.goTo(Trail.START));
    }

    int ticksPerMove() {
        return ticksPerMove;
    }

    /** The results of tasks in their order; or none at all, if the limits stopped one of them from running. */
    <R> List<R> runAll(int count, Limits limits, Task<R> task) {
        var results = new AtomicReferenceArray<R>(count);
        var next = new AtomicInteger();
        int run = Math.max(1, count / (RUNS_PER_THREAD * cursors.size()));
        List<CompletableFuture<Void>> shifts = new ArrayList<>();
        for (Cursor cursor : cursors.subList(0, Math.min(count, cursors.size()))) {
            Runnable shift = () -> {
                for (int from = next.getAndAdd(run); from < count; from = next.getAndAdd(run)) {
                    for (int i = from; i < Math.min(count, from + run) && !limits.isStopped(); i++) {
                        results.set(i, task.run(i, cursor));
                    }
                }
            };
            boolean isLast = shifts.size() + 1 == Math.min(count, cursors.size());
            shifts.add(CompletableFuture.runAsync(shift, isLast ? Runnable::run : helpers));
        }
        await(shifts);
        List<R> ordered = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            if (results.get(i) == null) {
                return List.of();
            }
            ordered.add(results.get(i));
        }
        return ordered;
    }

    private static void await(List<CompletableFuture<Void>> shifts) {
        try {
            CompletableFuture.allOf(shifts.toArray(CompletableFuture<?>[]::new)).join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof RuntimeException fault) {
                throw fault;
            }
            if (wrapped.getCause() instanceof Error fault) {
                throw fault;
            }
            throw wrapped;
        }
    }
}
