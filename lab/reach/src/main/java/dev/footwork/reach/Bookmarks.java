package dev.footwork.reach;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Saved states at the ends of recently used runs. They spare replaying from the start, and change no answer. */
final class Bookmarks {
    private static final long MOST_BYTES = 48 << 20;
    private static final int BYTES_PER_ENTRY = 64;

    @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
    record Mark(Leg run, byte[] state) {}

    private final Mark start;
    private final Map<Leg, byte[]> states = new LinkedHashMap<>(1024, 0.75f, true);
    private long bytes;

    Bookmarks(byte[] startState) {
        start = new Mark(Leg.START, startState);
    }

    /** The latest saved state on the way of a run. */
    Mark before(Leg run) {
        for (Leg leg = run; !leg.isStart(); leg = leg.before()) {
            byte[] state = states.get(leg);
            if (state != null) {
                return new Mark(leg, state);
            }
        }
        return start;
    }

    void add(Mark mark) {
        if (states.putIfAbsent(mark.run(), mark.state()) == null) {
            bytes += mark.state().length + BYTES_PER_ENTRY;
        }
        for (Iterator<byte[]> oldest = states.values().iterator(); bytes > MOST_BYTES; oldest.remove()) {
            bytes -= oldest.next().length + BYTES_PER_ENTRY;
        }
    }
}
