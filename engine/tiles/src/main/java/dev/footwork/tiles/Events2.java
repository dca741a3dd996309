package dev.footwork.tiles;

import java.util.EnumSet;
import java.util.Set;

/** The kinds of event that have happened to one character. */
public final class Events2 {
    private final Set<Event2> raised = EnumSet.noneOf(Event2.class);

    Events2() {}

    public boolean has(Event2 event) {
        return raised.contains(event);
    }

    @Override
    public String toString() {
        return raised.toString();
    }

    void add(Event2 event) {
        raised.add(event);
    }

    void clear() {
        raised.clear();
    }
}
