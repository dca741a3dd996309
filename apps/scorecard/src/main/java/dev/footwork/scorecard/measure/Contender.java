package dev.footwork.scorecard.measure;

import java.util.List;

/** One engine in one scene. */
public interface Contender {
    /** Gets ready for a run, and forgets the work of the last. This is not timed. */
    void prepare();

    /** Sets the input of every character, advances one tick, and reads back each position and ground state. */
    void tick();

    /** Figures of the last run by which to check that all contenders did the same work. */
    List<String> work();
}
