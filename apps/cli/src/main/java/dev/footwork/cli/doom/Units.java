package dev.footwork.cli.doom;

import dev.footwork.doom.space.Fixed;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/** Doom's numbers as people read them. */
public final class Units {
    public static final int TICS_A_SECOND = 35;

    private static final int MOST_PLAIN_BITS = 60;

    private Units() {}

    /** A raw 16.16 value in map units. */
    public static String units(long raw) {
        return Fixed.inUnits(raw);
    }

    static String point(int rawX, int rawY, int rawZ) {
        return "(" + units(rawX) + ", " + units(rawY) + ", " + units(rawZ) + ")";
    }

    /** A raw angle in 1/256 of a circle, with decimals only where it lies between two. */
    public static String angle(long raw) {
        return inSteps(raw, 1 << 24);
    }

    /** A raw angle with its unit, which is that of the demo's turns and of a goal: {@code 64/256}. */
    static String facing(long raw, boolean longtics) {
        return longtics ? inSteps(raw, 1 << 16) + "/65536" : angle(raw) + "/256";
    }

    private static String inSteps(long raw, int step) {
        return String.format(Locale.ROOT, raw % step == 0 ? "%.0f" : "%.6f", raw / (double) step);
    }

    /** A line of a report, whose text starts in the twelfth column. */
    public static String labelled(String label, String text) {
        return String.format(Locale.ROOT, "%-10s %s", label, text);
    }

    /** Tics as {@code 1:02.34}. */
    public static String time(int tics) {
        int rest = tics % (60 * TICS_A_SECOND);
        return String.format(Locale.ROOT, "%d:%05.2f", tics / (60 * TICS_A_SECOND), (double) rest / TICS_A_SECOND);
    }

    public static String count(long count, String noun) {
        return count(BigInteger.valueOf(count), noun);
    }

    public static String count(BigInteger count, String noun) {
        String number = count.bitLength() <= MOST_PLAIN_BITS
                ? String.format(Locale.ROOT, "%,d", count)
                : String.format(Locale.ROOT, "%.2e", new BigDecimal(count));
        return number + " " + noun + (count.equals(BigInteger.ONE) ? "" : "s");
    }
}
