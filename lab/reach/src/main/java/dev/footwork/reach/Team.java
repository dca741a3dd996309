package dev.footwork.reach;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Threads, and a player for each. */
final class Team<I> implements AutoCloseable {
    private final BlockingQueue<Driver<I>> idle;
    private final ForkJoinPool threads;

    /** Makes the players here and now, on the calling thread. */
    Team(int size, Supplier<? extends Player<I>> players) {
        idle = new ArrayBlockingQueue<>(size + 1);
        // One more for the calling thread, which may lend a hand while it waits.
        Stream.generate(players).limit(size == 1 ? 1 : size + 1).forEach(player -> idle.add(new Driver<>(player)));
        threads = new ForkJoinPool(size);
    }

    /** The results in the order of the tasks. A task gets a driver in any state. */
    <R> List<R> runAll(List<Function<Driver<I>, R>> tasks) {
        if (threads.getParallelism() == 1) {
            return tasks.stream().map(this::run).toList();
        }
        List<ForkJoinTask<R>> begun = new ArrayList<>();
        tasks.forEach(task -> begun.add(threads.submit(() -> run(task))));
        return begun.stream().map(ForkJoinTask::join).toList();
    }

    <R> R run(Function<Driver<I>, R> task) {
        Driver<I> driver = idle.remove();
        try {
            return task.apply(driver);
        } finally {
            idle.add(driver);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
