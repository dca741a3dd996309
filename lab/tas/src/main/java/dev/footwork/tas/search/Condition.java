package dev.footwork.tas.search;

import dev.footwork.doom.play.Game;

/**
 * Holds when a measure is from {@code least} to {@code most}; or, if {@code negated}, when it is not.
 *
 * @param text how people wrote it, or would
 */
public record Condition(String text, Measure measure, long least, long most, boolean negated) {
    /** Beyond every value of a measure, and far from overflow. */
    public static final long UNBOUNDED = 1L << 40;

    /** A miss of one in a count, such as a line not crossed, weighs as much as this many raw units of length. */
    private static final long COUNT_WEIGHT = 16L << 16;

    public static Condition between(String text, Measure measure, long least, long most) {
        return new Condition(text, measure, least, most, false);
    }

    public static Condition atLeast(String text, Measure measure, long least) {
        return between(text, measure, least, UNBOUNDED);
    }

    public static Condition atMost(String text, Measure measure, long most) {
        return between(text, measure, -UNBOUNDED, most);
    }

    /** How far the measure is from holding, in its own units; 0 if it holds. */
    public long shortfall(Runner runner, Game game) {
        long outside = outside(measure.of(runner, game), least, most);
        return !negated ? outside : outside == 0 ? 1 : 0;
    }

    long miss(Runner runner, Game game) {
        return shortfall(runner, game) * (measure.isLength() ? 1 : COUNT_WEIGHT);
    }

    static long outside(long value, long least, long most) {
        return value < least ? least - value : value > most ? value - most : 0;
    }
}
