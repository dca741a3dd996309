package dev.footwork.doom.state;

import dev.footwork.core.Snapshot;
import java.util.Arrays;

/**
 * A row of words. Everything that outlives a tic is kept in these, and changes only through {@link #set}, so no change
 * can escape undo or a snapshot.
 */
public class Cells {
    private final Journal journal;
    int[] words;

    public Cells(Journal journal, int size) {
        this.journal = journal;
        this.words = new int[size];
    }

    public final int get(int index) {
        return words[index];
    }

    public final boolean isSet(int index) {
        return words[index] != 0;
    }

    public final void set(int index, int value) {
        int old = words[index];
        if (old != value) {
            journal.note(this, index, old);
            words[index] = value;
        }
    }

    public final void set(int index, boolean value) {
        set(index, value ? 1 : 0);
    }

    public final void add(int index, int amount) {
        set(index, words[index] + amount);
    }

    public final int size() {
        return words.length;
    }

    /** Sets the words from {@code from} up to {@code to} to 0. */
    public final void clear(int from, int to) {
        for (int i = from; i < to; i++) {
            set(i, 0);
        }
    }

    /** Makes room for at least {@code size} words. */
    public final void reserve(int size) {
        if (size > words.length) {
            words = Arrays.copyOf(words, 2 * size);
        }
    }

    /** The first index from {@code from} up to {@code to} whose word is at most {@code limit}; else {@code to}. */
    public final int firstAtMost(int limit, int from, int to) {
        int[] all = words;
        for (int i = from; i < to; i++) {
            if (all[i] <= limit) {
                return i;
            }
        }
        return to;
    }

    /** Writes the first {@code count} words. */
    public final void write(Snapshot out, int count) {
        out.putInts(words, 0, count);
    }

    public final void write(Snapshot out) {
        write(out, words.length);
    }

    /** Reads the first {@code count} words. This cannot be undone. */
    public final void read(Snapshot in, int count) {
        reserve(count);
        in.getInts(words, 0, count);
    }

    public final void read(Snapshot in) {
        read(in, words.length);
    }
}
