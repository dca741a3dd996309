package dev.footwork.doom.space;

/** Remembers which lines or sectors one query has met. Starting a new query costs nothing. */
public final class Visits {
    private final long[] lastQuery;
    private long query;

    public Visits(int count) {
        lastQuery = new long[count];
    }

    public void startQuery() {
        query++;
    }

    /** Whether this query meets {@code index} for the first time. */
    public boolean isFirst(int index) {
        if (lastQuery[index] == query) {
            return false;
        }
        lastQuery[index] = query;
        return true;
    }
}
