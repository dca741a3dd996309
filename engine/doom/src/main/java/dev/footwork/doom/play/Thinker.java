package dev.footwork.doom.play;

import dev.footwork.doom.state.Cells;
import dev.footwork.doom.state.Journal;

/** Something that takes turns: a thing, or a sector's mover or light. */
abstract class Thinker extends Cells {
    /** Its place in the {@link Schedule}. */
    static final int RANK = 0;

    static final int FIRST_OWN = 1;

    /** Its number in its pool. */
    final int number;

    Thinker(Journal journal, int number, int size) {
        super(journal, size);
        this.number = number;
    }
}
