package dev.footwork.core;

import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * A deterministic world that advances one tick at a time. Replay, rollback, desync finding and search are written
 * once, against this contract.
 *
 * <p>Level data is immutable and may be shared. All that changes belongs to one simulation, used by one thread.
 *
 * @param <I> the input of one tick
 */
public interface Simulation<I> {
    /** Advances one tick. Allocates nothing, and keeps no reference to {@code input}. */
    void step(I input);

    /** Appends all that can affect a later tick. Equal states write equal words, on every JVM. */
    void writeState(Snapshot out);

    /** Takes over a state that {@link #writeState} wrote, in a simulation of the same level and settings. */
    void readState(Snapshot in);

    /** The names that {@link #value} knows, such as {@code x} or {@code health}. */
    List<String> valueNames();

    /**
     * A handle that reads one value of the current state. Resolve it once; reading allocates nothing.
     *
     * @throws IllegalArgumentException if {@code name} is not in {@link #valueNames}
     */
    DoubleSupplier value(String name);

    /** Replaces the content of {@code into} with the current state. */
    default void save(Snapshot into) {
        into.clear();
        writeState(into);
    }

    /** Goes back, or forward, to a saved state. The snapshot can be restored again later. */
    default void restore(Snapshot from) {
        from.rewind();
        readState(from);
    }
}
