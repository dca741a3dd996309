package dev.footwork.editor.model;

import dev.footwork.tas.edit.TicRange;

/**
 * The tics that edits and searches work on. Tic 0 is the start, and has no command.
 *
 * @param anchor the end that stays when the selection grows
 * @param cursor the other end, whose state is shown
 */
public record Selection(int anchor, int cursor) {
    public static Selection of(int tic) {
        return new Selection(tic, tic);
    }

    public int first() {
        return Math.min(anchor, cursor);
    }

    public int last() {
        return Math.max(anchor, cursor);
    }

    /** The selected tics that have a command: none if only the start is selected. */
    public TicRange tics() {
        return new TicRange(Math.max(1, first()), last());
    }

    Selection within(int tics) {
        return new Selection(Math.max(0, Math.min(anchor, tics)), Math.max(0, Math.min(cursor, tics)));
    }
}
