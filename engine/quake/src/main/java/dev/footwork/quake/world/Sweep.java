package dev.footwork.quake.world;

/** The result of {@link Collision#sweep}. Mutable, so that one serves every sweep. */
public final class Sweep {
    /** Where the box stopped. */
    public final Vec end = new Vec();
    /** Of the plane that was hit; zero if none was. */
    public final Vec normal = new Vec();
    /** How much of the way was free: 1 if nothing was hit. */
    public float fraction = 1;
    /** The box began inside something. */
    public boolean startSolid;
    /** It never got out. */
    public boolean allSolid;
    /** What was hit has no friction. */
    public boolean slick;
    /** What was hit can be climbed. */
    public boolean ladder;

    /** A sweep that hit nothing. */
    public Sweep() {}

    /** Becomes a sweep that reached {@code to} and met nothing. */
    public void reset(Vec to) {
        end.set(to);
        normal.zero();
        fraction = 1;
        startSolid = false;
        allSolid = false;
        slick = false;
        ladder = false;
    }

    /** Ends the sweep after {@code part} of the way. */
    public void stopAt(Vec from, Vec to, float part) {
        fraction = part;
        end.set(from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part, from.z + (to.z - from.z) * part);
    }

    public boolean isClear() {
        return fraction == 1;
    }
}
