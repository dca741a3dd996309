package dev.footwork.playground.session;

import java.util.ArrayList;
import java.util.List;

/** The takes in one level, one after another, so that a rewind goes back past a fall or a change of rules. */
public final class Timeline {
    /** Half an hour at 60 a second. Takes that end before these are forgotten, and no take is played for longer. */
    static final int KEPT_TICKS = 108_000;

    private static final int MAX_TAKES = 200;

    private final List<Take> takes = new ArrayList<>();
    private int current;

    Timeline(Take first) {
        takes.add(first);
    }

    /** The one that holds the cursor. */
    public Take take() {
        return takes.get(current);
    }

    /** In ticks, over all takes. */
    public int position() {
        return ticksBefore(current) + take().cursor();
    }

    public int length() {
        return ticksBefore(takes.size());
    }

    boolean isAtEnd() {
        return current == takes.size() - 1 && take().cursor() == take().length();
    }

    /** The position at which the current take begins. */
    int takeStart() {
        return ticksBefore(current);
    }

    /** Where two takes meet, a position is the start of the later one. */
    void seek(int position) {
        int left = Math.max(0, position);
        current = 0;
        while (current < takes.size() - 1 && left >= take().length()) {
            left -= take().length();
            current++;
        }
        take().seek(Math.min(left, take().length()));
    }

    /** Forgets what lies after the cursor. */
    void cut() {
        take().cut();
        takes.subList(current + 1, takes.size()).clear();
    }

    /** Goes on from the cursor with a new take. */
    void begin(Take next) {
        cut();
        takes.removeIf(take -> take.length() == 0);
        takes.add(next);
        while (takes.size() > MAX_TAKES || length() - takes.get(0).length() >= KEPT_TICKS) {
            takes.remove(0);
        }
        current = takes.size() - 1;
    }

    private int ticksBefore(int index) {
        return takes.subList(0, index).stream().mapToInt(Take::length).sum();
    }
}
