package dev.footwork.doom.space;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Arithmetic on raw 16.16 numbers, with the game's rounding. */
public final class Fixed {
    public static final int BITS = 16;
    public static final int UNIT = 1 << BITS;

    private Fixed() {}

    /** Rounds down, so friction treats the two signs differently. */
    public static int mul(int a, int b) {
        return (int) (((long) a * b) >> BITS);
    }

    /** Rounds towards zero, and saturates well before the result would overflow. */
    public static int div(int a, int b) {
        if ((Math.abs(a) >> 14) >= Math.abs(b) || b == 0) {
            return (a ^ b) < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        }
        // Quicker than a long division, and the same: below 2^53, rounding a quotient never carries it to a whole
        // number.
        return (int) (long) ((double) a * UNIT / b);
    }

    /** A raw number in map units with six decimals, and a tie rounded to even. */
    public static String inUnits(long raw) {
        return BigDecimal.valueOf(raw)
                .divide(BigDecimal.valueOf(UNIT), 6, RoundingMode.HALF_EVEN)
                .toPlainString();
    }

    /** The true length of a raw vector, rounded down, as goals and reports give it. It is the same on every JVM. */
    public static long length(double dx, double dy) {
        return (long) StrictMath.sqrt(dx * dx + dy * dy);
    }

    /** The game's stand-in for a length: up to 12% too long. */
    public static int roughLength(int dx, int dy) {
        int width = Math.abs(dx);
        int height = Math.abs(dy);
        return width + height - (Math.min(width, height) >> 1);
    }
}
