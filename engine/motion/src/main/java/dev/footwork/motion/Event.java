package dev.footwork.motion;

import dev.footwork.motion.collision.Collider;
import org.jspecify.annotations.Nullable;

/** Something that happened to a character. The object is reused by a later tick. */
public final class Event {
    /** What happened, and what {@link Event#value} then means. */
    public enum Type {
        /** The upward speed. */
        JUMPED,
        /** The downward speed. */
        LANDED,
        LEFT_GROUND,
        /** The height of the step; negative for one down. */
        STEPPED,
        /** The speed into the wall. It is reported when the contact begins. */
        HIT_WALL,
        /** The speed into the ceiling. */
        HIT_CEILING,
        CROUCHED,
        STOOD_UP,
        /** The seconds that the crouch slide may last. */
        SLID,
        /** The collider is a trigger, water or a ladder. */
        ENTERED,
        EXITED,
        /** The collider is the platform that presses the body against something else. */
        CRUSHED,
        /** The body is inside fixed geometry, with no short way out. */
        STUCK,
        /** {@link Event#name} is that of the {@link Move}. */
        MOVE_STARTED,
        MOVE_ENDED,
        /** Raised by a move, which gives its name and value. */
        MOVE_SIGNAL
    }

    Type type = Type.STUCK;
    String name = "";
    double value;
    long tick;
    boolean rerun;

    @Nullable
    Collider collider;

    Event() {}

    public Type type() {
        return type;
    }

    /** The name of the move or its signal; empty for other events. */
    public String name() {
        return name;
    }

    /** A speed, a height or a time, as its {@link Type} says; otherwise 0. */
    public double value() {
        return value;
    }

    /** What was landed on, hit or entered; null if the event concerns none. */
    public @Nullable Collider collider() {
        return collider;
    }

    /** The number of the tick in which it happened: {@link World3#ticks} just after that tick. */
    public long tick() {
        return tick;
    }

    /** Whether the world had run this tick before a restore. Its sounds and effects have then been played already. */
    public boolean isRerun() {
        return rerun;
    }

    @Override
    public String toString() {
        return tick + " " + type + (name.isEmpty() ? "" : " " + name) + " " + value
                + (collider == null ? "" : " " + collider);
    }
}
