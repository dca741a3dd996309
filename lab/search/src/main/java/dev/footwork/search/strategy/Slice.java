package dev.footwork.search.strategy;

import dev.footwork.search.Limits;

/** A run of candidates for one thread to go through, and what it finds. */
public final class Slice {
    private final long from;
    private final long to;
    private final long budget;
    private final Limits limits;
    private final Tally tally = new Tally();
    private volatile boolean needless;
    private boolean cutShort;

    Slice(long from, long to, long budget, Limits limits) {
        this.from = from;
        this.to = to;
        this.budget = budget;
        this.limits = limits;
    }

    /** The first candidate. */
    public long from() {
        return from;
    }

    /** The candidate after the last. */
    public long to() {
        return to;
    }

    public Tally tally() {
        return tally;
    }

    /** Asks to simulate one tick, and counts it. Once this is false, the searcher must return. */
    public boolean takeTick() {
        if (tally.ticks() >= budget || needless || limits.isStopped()) {
            cutShort = true;
            return false;
        }
        tally.addTicks(1);
        return true;
    }

    /** Whether a tick was refused. */
    public boolean isCutShort() {
        return cutShort;
    }

    /** Takes over what was found for it elsewhere. */
    void adopt(Tally found, boolean wasCutShort) {
        tally.add(found);
        cutShort = wasCutShort;
    }

    long budget() {
        return budget;
    }

    void abandon() {
        needless = true;
    }
}
