package dev.footwork.editor.model;

import dev.footwork.core.BadInputException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does one kind of slow work away from the model's thread. Only the latest request counts. */
public final class Worker {
    /**
     * The threads that workers use.
     *
     * @param background runs the work
     * @param model runs its ending, on the thread that owns the model
     */
    public record Threads(Executor background, Executor model) {}

    private final Threads threads;
    private @Nullable Runnable waiting;
    private boolean isBusy;
    private long latest;

    public Worker(Threads threads) {
        this.threads = threads;
    }

    /** Does the work when the one under way has ended. Bad input ends in {@code refused}, with its message. */
    public <T> void request(Supplier<T> work, Consumer<T> done, Consumer<String> refused) {
        long number = ++latest;
        waiting = () -> {
            Runnable ending = attempt(work, done, refused);
            threads.model().execute(() -> {
                isBusy = false;
                boolean counts = number == latest;
                startNext();
                if (counts) {
                    ending.run();
                }
            });
        };
        startNext();
    }

    private void startNext() {
        Runnable next = waiting;
        if (!isBusy && next != null) {
            waiting = null;
            isBusy = true;
            threads.background().execute(next);
        }
    }

    private static <T> Runnable attempt(Supplier<T> work, Consumer<T> done, Consumer<String> refused) {
        try {
            T result = work.get();
            return () -> done.accept(result);
        } catch (BadInputException | IllegalArgumentException e) {
            return () -> refused.accept(String.valueOf(e.getMessage()));
        } catch (RuntimeException | OutOfMemoryError e) {
            // A fault of ours must not leave the window waiting for ever.
            return () -> {
                refused.accept("footwork failed: " + e);
                throw e;
            };
        }
    }
}
