package dev.footwork.motion.parkour;

import dev.footwork.motion.Character3;
import dev.footwork.motion.collision.Vec3;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * What a character can do from where it is, for prompts and AI: see {@link Character3#parkour}. Asking changes nothing
 * and allocates nothing. Vectors are in the world's axes.
 */
public interface Parkour {
    /** Why a move could not begin now even if the input asked for it, or {@link Refusal#NONE} if it could. */
    Refusal check(Action action);

    /** The same. If the move is possible, {@code place} is set to where it meets the level: the place for a marker. */
    Refusal check(Action action, Vec3 place);

    /** Replaces the content of {@code out} with the moves that are possible now. */
    void options(Collection<Action> out);

    /** The move that runs, or null. */
    @Nullable
    Action action();

    /** Fills {@code out} with the normal of the wall that the running move uses, and returns false if it uses none. */
    boolean wall(Vec3 out);

    /**
     * The last move that a press asked for in vain at a wall or ledge, or null if a move has begun since. The signal
     * {@code refused} tells when it changes.
     */
    @Nullable
    Action refused();

    /** Why that move was {@link #refused}; {@link Refusal#NONE} if none was. */
    Refusal refusal();
}
