package dev.footwork.doom.state;

import java.util.Arrays;

/** The old value of every word changed since recording began. Undoing a tic costs what it changed, not the map's size. */
public final class Journal {
    private static final int FIRST_CAPACITY = 4096;

    private Cells[] owners = new Cells[FIRST_CAPACITY];
    private int[] indices = new int[FIRST_CAPACITY];
    private int[] oldValues = new int[FIRST_CAPACITY];
    private int size;
    private boolean recording;

    public Journal() {}

    /** Records from now on, and returns the place that {@link #undoTo} goes back to. */
    public int mark() {
        recording = true;
        return size;
    }

    public void undoTo(int mark) {
        for (int i = size - 1; i >= mark; i--) {
            owners[i].words[indices[i]] = oldValues[i];
        }
        size = mark;
    }

    /** Keeps all changes and stops recording. */
    public void forget() {
        size = 0;
        recording = false;
    }

    public boolean isRecording() {
        return recording;
    }

    void note(Cells owner, int index, int oldValue) {
        if (recording) {
            append(owner, index, oldValue);
        }
    }

    private void append(Cells owner, int index, int oldValue) {
        if (size == owners.length) {
            grow();
        }
        owners[size] = owner;
        indices[size] = index;
        oldValues[size++] = oldValue;
    }

    private void grow() {
        owners = Arrays.copyOf(owners, 2 * size);
        indices = Arrays.copyOf(indices, 2 * size);
        oldValues = Arrays.copyOf(oldValues, 2 * size);
    }
}
