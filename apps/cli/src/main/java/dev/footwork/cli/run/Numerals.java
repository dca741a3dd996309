package dev.footwork.cli.run;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Values as the cells of a trace: exact, with no exponent, and the same on every JVM. */
final class Numerals {
    /** Every decimal this short survives the trip through the type, so none shorter needs a try of its own. */
    private static final int FLOAT_DIGITS = 6;

    private static final int DOUBLE_DIGITS = 15;

    private Numerals() {}

    static String cell(Object value) {
        if (value instanceof Float number) {
            return shortest(number, true);
        }
        if (value instanceof Double number) {
            return shortest(number, false);
        }
        if (value instanceof Boolean on) {
            return on ? "1" : "0";
        }
        return value instanceof Enum<?> name ? name.name().toLowerCase(Locale.ROOT) : value.toString();
    }

    /** For people: at most six decimals. */
    static String rounded(double value) {
        return BigDecimal.valueOf(value)
                .setScale(6, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** The shortest decimal that reads back as {@code value}. Before JDK 19, {@code toString} is not always that. */
    private static String shortest(double value, boolean asFloat) {
        if (value == Math.rint(value) && Math.abs(value) < 1e7) {
            return Long.toString((long) value);
        }
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        var exact = new BigDecimal(value);
        for (int digits = asFloat ? FLOAT_DIGITS : DOUBLE_DIGITS; ; digits++) {
            String text = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN))
                    .stripTrailingZeros()
                    .toPlainString();
            if ((asFloat ? Float.parseFloat(text) : Double.parseDouble(text)) == value) {
                return text;
            }
        }
    }
}
