package dev.footwork.tas.search;

import java.math.BigInteger;
import java.util.List;

/** What to search: a start, the choices for each tic after it, and the goal after the last. */
public record Problem(Start start, List<Choices> tics, Goal goal) {
    /** The longest sequence: a minute. */
    public static final int MOST_TICS = 2100;

    public Problem {
        tics = List.copyOf(tics);
        if (tics.isEmpty() || tics.size() > MOST_TICS) {
            throw new IllegalArgumentException("a search has 1 to " + MOST_TICS + " tics, not " + tics.size());
        }
    }

    /** The number of sequences. */
    public BigInteger candidates() {
        BigInteger product = BigInteger.ONE;
        for (Choices choices : tics) {
            product = product.multiply(BigInteger.valueOf(choices.allowedCount()));
        }
        return product;
    }

    public int depth() {
        return tics.size();
    }
}
