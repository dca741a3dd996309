package dev.footwork.tas.search;

/**
 * Which of the solutions is wanted.
 *
 * @param target the value to come closest to; 0 for the other kinds
 */
public record Objective(Kind kind, Measure measure, long target) {
    /** How values are ranked. */
    public enum Kind {
        MOST,
        LEAST,
        CLOSEST
    }

    public static Objective most(Measure measure) {
        return new Objective(Kind.MOST, measure, 0);
    }

    public static Objective least(Measure measure) {
        return new Objective(Kind.LEAST, measure, 0);
    }

    public static Objective closest(Measure measure, long target) {
        return new Objective(Kind.CLOSEST, measure, target);
    }

    String text() {
        return switch (kind) {
            case MOST -> "most " + measure.name();
            case LEAST -> "least " + measure.name();
            case CLOSEST -> measure.name() + " closest to " + measure.format(target);
        };
    }

    /** The highest score, higher being better, of any value from {@code least} to {@code most}. */
    long bestScore(long least, long most) {
        return kind == Kind.MOST ? most : kind == Kind.LEAST ? -least : -Condition.outside(target, least, most);
    }
}
