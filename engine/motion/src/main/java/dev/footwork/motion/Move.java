package dev.footwork.motion;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Colliders;
import org.jspecify.annotations.Nullable;

/**
 * A way of moving that takes a character over for a while, such as a dash, a grapple or a mantle. Add one with
 * {@link Character3#addMove}; each character needs its own instance.
 *
 * <p>To keep replays exact, a move must write all that it remembers between ticks, and use {@link PortableMath}.
 */
public interface Move {
    /** The character's {@link Character3#state} while the move runs. */
    String name();

    /** Called at the start of every tick, whichever move runs: for timers. */
    default void observe(Motor motor) {}

    /** Says whether the move begins now. If so, {@link #tick} follows within the same tick. */
    boolean start(Motor motor);

    /** Moves the character for one tick, and says whether the move goes on. */
    boolean tick(Motor motor);

    /** Called once it has ended: by itself, or through another move, a teleport, a knock-back or death. */
    default void stopped() {}

    /** Whether another move may start now, and so end this one. */
    default boolean yields() {
        return false;
    }

    /** From 0 to 1, for animation. */
    default double progress() {
        return 0;
    }

    /** What the character holds on to, and is carried by, instead of the ground. */
    default @Nullable Collider held() {
        return null;
    }

    /** Appends all that the move remembers between ticks. */
    default void writeState(Snapshot out) {}

    /** Reads what {@link #writeState} wrote; {@code colliders} finds a collider by its id. */
    default void readState(Snapshot in, Colliders colliders) {}
}
