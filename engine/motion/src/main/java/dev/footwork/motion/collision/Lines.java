package dev.footwork.motion.collision;

/** Takes the lines of a debug drawing, in world coordinates. */
@FunctionalInterface
public interface Lines {
    /** What a line shows, so that it can be given a colour. */
    enum Kind {
        SOLID,
        VOLUME,
        BODY,
        CONTACT,
        VELOCITY
    }

    /** Draws one line. Both vectors are reused after the call. */
    void line(Kind kind, Vec3 from, Vec3 to);
}
