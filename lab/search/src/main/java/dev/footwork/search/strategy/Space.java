package dev.footwork.search.strategy;

import java.util.Random;
import java.util.function.LongConsumer;

/**
 * A simulation as a {@link DeepSearch} sees it: a state that moves lead away from and back to. A move is an input, or
 * several, packed into a number by the space. Each thread has a space of its own, and all begin in the same state.
 *
 * <p>Searches store moves and never states. So every answer of a space must follow from the moves played and the
 * random numbers given, and from nothing else.
 */
public interface Space {
    /** Plays a move, in a way that {@link #undo} can take back. */
    void play(long move);

    /** Takes back the latest move that is still played. */
    void undo();

    /** Names the moves worth trying from here: some tens of them, and at least one. */
    void propose(Random random, LongConsumer moves);

    /** A move much like another, to be played from here. */
    long vary(long move, Random random);

    /** The same number for states that are so alike that a search needs only one of them. */
    long cell();

    /** A coarser kind of cell. A beam keeps room for the best state of each niche, even if it scores badly. */
    default long niche() {
        return 0;
    }

    /** How promising this state is; higher is better. Never NaN. */
    double score();

    /** Whether the moves so far are a solution. */
    boolean isSolved();

    /** Ranks solutions; higher is better, and of two equal ones the shorter wins. Never NaN. */
    default double merit() {
        return 0;
    }

    /** Whether no further move may be played, as after a death or at a limit of time. The start is never a dead end. */
    boolean isDeadEnd();

    /** What one move takes from a budget. */
    default int ticksPerMove() {
        return 1;
    }
}
