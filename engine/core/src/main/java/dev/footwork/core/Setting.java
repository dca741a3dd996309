package dev.footwork.core;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/**
 * The description of one tunable value: enough to check it, to keep it in a profile and to draw a control for it. A
 * controller declares its settings as constants, and {@link Settings} holds their values.
 */
public abstract sealed class Setting {
    private final String name;
    private final String doc;
    private final double initial;

    private Setting(String name, String doc, double initial) {
        this.name = name;
        this.doc = doc;
        this.initial = initial;
    }

    /** A number from {@code min} to {@code max}, both allowed. Infinity is a value only where it is a bound. */
    public static Quantity quantity(String name, String unit, double initial, double min, double max, String doc) {
        return new Quantity(name, doc, initial, unit, min, max, false);
    }

    /** A whole number from {@code min} to {@code max}. */
    public static Quantity count(String name, int initial, int min, int max, String doc) {
        return new Quantity(name, doc, initial, "", min, max, true);
    }

    public static Flag flag(String name, boolean initial, String doc) {
        return new Flag(name, doc, initial);
    }

    /** One of the constants of an enum. */
    public static <E extends Enum<E>> Choice<E> choice(String name, E initial, E[] options, String doc) {
        return new Choice<>(name, doc, initial, List.of(options));
    }

    /** The key in a profile, such as {@code jump.height}. What stands before the last dot is its group. */
    public final String name() {
        return name;
    }

    /** One line that says what it does. */
    public final String doc() {
        return doc;
    }

    /** The allowed values in words, such as {@code "a number from 0 to 89 (degrees)"}. */
    public abstract String allowed();

    /**
     * Checks one plain value on its own.
     *
     * @throws IllegalArgumentException if it is not allowed
     */
    public final void check(Object value) {
        encode(value);
    }

    @Override
    public final String toString() {
        return name;
    }

    final double initial() {
        return initial;
    }

    /** Checks a plain value and turns it into the number that stands for it. */
    abstract double encode(Object value);

    abstract Object decode(double code);

    final IllegalArgumentException refusal(Object value) {
        String shown = value instanceof Number number ? plain(number.doubleValue()) : value.toString();
        return new IllegalArgumentException(
                name + " must be " + allowed() + ", but is " + (value instanceof String ? '"' + shown + '"' : shown));
    }

    private static String plain(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
        }
        BigDecimal digits = BigDecimal.valueOf(value).stripTrailingZeros();
        return Math.abs(digits.scale()) > 20 ? Double.toString(value) : digits.toPlainString();
    }

    /** A number with a unit and a range. Its plain value is a {@code Double}, or a {@code Long} if it is whole. */
    public static final class Quantity extends Setting {
        private final String unit;
        private final double min;
        private final double max;
        private final boolean whole;

        private Quantity(String name, String doc, double initial, String unit, double min, double max, boolean whole) {
            super(name, doc, initial);
            this.unit = unit;
            this.min = min;
            this.max = max;
            this.whole = whole;
        }

        /** Such as {@code u/s}, where u is the world's unit of length; empty for a pure number. */
        public String unit() {
            return unit;
        }

        public double min() {
            return min;
        }

        public double max() {
            return max;
        }

        public boolean isWhole() {
            return whole;
        }

        @Override
        public String allowed() {
            return (whole ? "a whole number from " : "a number from ") + plain(min) + " to " + plain(max)
                    + (unit.isEmpty() ? "" : " (" + unit + ")");
        }

        @Override
        double encode(Object value) {
            double number = value instanceof Number given ? given.doubleValue() : Double.NaN;
            if (!(number >= min && number <= max) || (whole && number != Math.rint(number))) {
                throw refusal(value);
            }
            return number + 0.0; // Turns -0 into 0, so that equal settings have equal bits.
        }

        @Override
        Object decode(double code) {
            if (whole) {
                return (long) code;
            }
            return code;
        }
    }

    /** A switch. Its plain value is a {@code Boolean}. */
    public static final class Flag extends Setting {
        private Flag(String name, String doc, boolean initial) {
            super(name, doc, initial ? 1 : 0);
        }

        @Override
        public String allowed() {
            return "true or false";
        }

        @Override
        double encode(Object value) {
            if (value instanceof Boolean on) {
                return on ? 1 : 0;
            }
            throw refusal(value);
        }

        @Override
        Object decode(double code) {
            return code != 0;
        }
    }

    /** One of a few options. Its plain value is the option's name in lower case. */
    public static final class Choice<E extends Enum<E>> extends Setting {
        private final List<E> options;

        private Choice(String name, String doc, E initial, List<E> options) {
            super(name, doc, options.indexOf(initial));
            this.options = options;
        }

        public List<E> options() {
            return options;
        }

        /** The options as a profile spells them. */
        public List<String> words() {
            return options.stream()
                    .map(option -> option.name().toLowerCase(Locale.ROOT))
                    .toList();
        }

        @Override
        public String allowed() {
            return "one of " + String.join(", ", words());
        }

        @Override
        double encode(Object value) {
            int index = value instanceof String word
                    ? words().indexOf(word.toLowerCase(Locale.ROOT))
                    : value instanceof Enum<?> option ? options.indexOf(option) : -1;
            if (index < 0) {
                throw refusal(value);
            }
            return index;
        }

        @Override
        Object decode(double code) {
            return words().get((int) code);
        }
    }
}
