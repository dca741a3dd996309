package dev.footwork.plot;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.LongStream;

/** Round numbers for axes, grids and scale bars. */
final class Ticks {
    private static final int MOST = 1000;

    private Ticks() {}

    /** The least of 1, 2 or 5 times a power of ten that is at least {@code least}. */
    static double step(double least) {
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(least)));
        double ratio = least / power;
        return power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
    }

    /** The multiples of {@code step} from {@code min} to {@code max}. */
    static double[] multiples(double step, double min, double max) {
        return LongStream.rangeClosed((long) Math.ceil(min / step - 1e-9), (long) Math.floor(max / step + 1e-9))
                .limit(MOST)
                .mapToDouble(count -> count * step)
                .toArray();
    }

    /** The value with the decimals that tell it from its neighbours {@code step} away, and no trailing zeros. */
    static String format(double value, double step) {
        if (!Double.isFinite(value)) {
            return "0";
        }
        int decimals = step > 0 ? (int) Math.max(0, Math.ceil(-StrictMath.log10(step) - 1e-9)) : 3;
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
