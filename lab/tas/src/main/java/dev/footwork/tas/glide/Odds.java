package dev.footwork.tas.glide;

/**
 * The outcome of many attempts.
 *
 * @param attempts 0 if there is no room to start such an attempt
 * @param meanTics how long an attempt takes until it enters the gap, slides past it or stands still
 * @param meanMiss raw: how far from the centre a failed attempt comes to rest if it is given up at once
 */
public record Odds(int successes, int attempts, double meanTics, int meanMiss) {
    public static final Odds NONE = new Odds(0, 0, 0, 0);

    public double percent() {
        return attempts == 0 ? 0 : 100.0 * successes / attempts;
    }

    /** How many attempts it takes for nine chances in ten that one of them succeeds. There must be a success. */
    public int attemptsForNineInTen() {
        return (int) Math.max(1, Math.ceil(StrictMath.log(0.1) / StrictMath.log(1 - percent() / 100)));
    }
}
