package dev.footwork.motion;

import dev.footwork.motion.collision.Collider;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What happened to one character during the last call of {@link World3#tick} or {@link World3#advance}, in order. */
public final class Events {
    private Event[] events = new Event[0];
    private int size;
    private long tick;
    private boolean rerun;

    Events() {
        grow();
    }

    public int size() {
        return size;
    }

    /** The event is reused by the next call of tick or advance: copy what must last. */
    public Event get(int index) {
        return events[Objects.checkIndex(index, size)];
    }

    public boolean has(Event.Type type) {
        return first(type) != null;
    }

    /** The earliest of that type, or null. */
    public @Nullable Event first(Event.Type type) {
        for (int i = 0; i < size; i++) {
            if (events[i].type == type) {
                return events[i];
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return Arrays.toString(Arrays.copyOf(events, size));
    }

    void clear() {
        size = 0;
    }

    void beginTick(long number, boolean again) {
        tick = number;
        rerun = again;
    }

    void add(Event.Type type, double value, @Nullable Collider collider) {
        add(type, "", value, collider);
    }

    void add(Event.Type type, String name, double value, @Nullable Collider collider) {
        if (size == events.length) {
            grow();
        }
        Event event = events[size++];
        event.type = type;
        event.name = name;
        event.value = value;
        event.collider = collider;
        event.tick = tick;
        event.rerun = rerun;
    }

    private void grow() {
        events = Arrays.copyOf(events, 2 * size + 8);
        for (int i = size; i < events.length; i++) {
            events[i] = new Event();
        }
    }
}
