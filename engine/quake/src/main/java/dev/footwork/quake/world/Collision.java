package dev.footwork.quake.world;

/**
 * All that movement asks of a world. A game can implement it over geometry of its own; {@link QuakeLevel#collision}
 * gives one for a level. Equal questions must get equal answers. One instance serves one thread.
 */
public interface Collision {
    /**
     * Moves {@code box} in a straight line, and stops it a small gap short of the first thing that blocks it. Equal ends
     * ask whether the box fits there. Begin with {@link Sweep#reset}, and leave {@code from} and {@code to} unchanged.
     */
    void sweep(Box box, Vec from, Vec to, Sweep result);

    /** What fills a point, as bits of {@link Contents}. */
    int contents(float x, float y, float z);
}
