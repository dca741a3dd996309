package dev.footwork.search.strategy;

import dev.footwork.core.Snapshot;
import java.io.Serializable;

/**
 * What is known about some candidates, which are numbered from 0. Ties go to the lower number, so tallies add up to
 * the same in any order.
 */
public final class Tally implements Serializable {
    /** In place of a candidate's number. */
    public static final long NONE = Long.MAX_VALUE;

    private static final long serialVersionUID = 1;

    private long solutions;
    private long best = NONE;
    private long bestScore = Long.MIN_VALUE;
    private long nearest = NONE;
    private long nearestMiss = Long.MAX_VALUE;
    private long ticks;
    private boolean skippedMisses;

    /** A tally of no candidates. */
    public Tally() {}

    /** Notes {@code count} solutions of one score, the first of which is {@code candidate}. */
    public void addSolutions(long candidate, long score, long count) {
        solutions += count;
        if (score > bestScore || (score == bestScore && candidate < best)) {
            best = candidate;
            bestScore = score;
        }
    }

    /** Notes solutions that are known to be no better than {@link #best}. */
    public void addLesserSolutions(long count) {
        solutions += count;
    }

    /** Notes a candidate that is {@code miss} away from being a solution. */
    public void addMiss(long candidate, long miss) {
        if (miss < nearestMiss || (miss == nearestMiss && candidate < nearest)) {
            nearest = candidate;
            nearestMiss = miss;
        }
    }

    /** Notes that candidates which are no solutions were left out, so that {@link #nearest} may not be the nearest. */
    public void skipMisses() {
        skippedMisses = true;
    }

    public boolean hasSkippedMisses() {
        return skippedMisses;
    }

    /** Notes work done. */
    public void addTicks(long count) {
        ticks += count;
    }

    public void add(Tally other) {
        addSolutions(other.best, other.bestScore, other.solutions);
        addMiss(other.nearest, other.nearestMiss);
        ticks += other.ticks;
        skippedMisses |= other.skippedMisses;
    }

    public boolean found() {
        return best != NONE;
    }

    public long solutions() {
        return solutions;
    }

    /** The first of the solutions with the highest score, or {@link #NONE}. */
    public long best() {
        return best;
    }

    public long bestScore() {
        return bestScore;
    }

    /** The first of the candidates that miss by least, or {@link #NONE}. */
    public long nearest() {
        return nearest;
    }

    public long nearestMiss() {
        return nearestMiss;
    }

    /** The ticks that were really simulated. */
    public long ticks() {
        return ticks;
    }

    void write(Snapshot out) {
        for (long value : new long[] {solutions, best, bestScore, nearest, nearestMiss, ticks}) {
            out.putLong(value);
        }
        out.putBoolean(skippedMisses);
    }

    void read(Snapshot in) {
        solutions = in.getLong();
        best = in.getLong();
        bestScore = in.getLong();
        nearest = in.getLong();
        nearestMiss = in.getLong();
        ticks = in.getLong();
        skippedMisses = in.getBoolean();
    }
}
