package dev.footwork.motion.parkour.moves;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.Refusal;
import dev.footwork.motion.parkour.Trigger;
import org.jspecify.annotations.Nullable;

/** A family of moves that are planned and carried out alike. */
interface Technique {
    /**
     * Finds out whether a move can begin. It changes only scratch memory, so it may be called at any time.
     *
     * @param by the trigger that fired, whose direction must fit; null for a question about the place alone
     */
    Refusal plan(Action action, @Nullable Trigger by);

    /** Begins the move that the last call of {@link #plan} found possible. */
    void begin(Action action);

    /** Moves the body for a tick, and says whether the move goes on. It may change {@link Athlete#action}. */
    boolean tick(Action action);

    /** Whether another move may end this one now. */
    boolean isOpen(Action action);

    default String state(Action action) {
        return action.state();
    }

    double progress(Action action);

    /** Writes what the running move needs. */
    void writeState(Action action, Snapshot out);

    void readState(Action action, Snapshot in);
}
