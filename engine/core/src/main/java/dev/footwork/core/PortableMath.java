package dev.footwork.core;

/**
 * Trigonometry, powers and logarithms that give the same bits on every platform, because they use only the arithmetic
 * that IEEE 754 specifies exactly. {@code Math.sin} differs between JVMs, and {@code StrictMath} allocates and differs
 * in browser builds.
 *
 * <p>Results lie within a few units in the last place of the true value. The exceptions are {@link #pow}, whose error
 * grows with the logarithm of its result, and angles beyond a million radians. Angles are radians unless the name says
 * degrees.
 */
public final class PortableMath {
    private static final double PI = 3.141592653589793;
    private static final double HALF_PI = PI / 2;
    private static final double LN_2 = 0.6931471805599453;

    // Each head has so few bits that its product with a count of turns or doublings is exact; the tail is the rest.
    private static final double HALF_PI_HEAD = 0x1.921fb544p0;
    private static final double HALF_PI_TAIL = 6.077100506506192e-11;
    private static final double LN_2_HEAD = 0x1.62e42feep-1;
    private static final double LN_2_TAIL = 1.9082149292705877e-10;

    private static final int MANTISSA_BITS = 52;
    private static final int EXPONENT_BIAS = 1023;

    private PortableMath() {}

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    /** The same direction, from -180 to 180. */
    public static double wrapDegrees(double degrees) {
        return degrees - 360 * Math.rint(degrees / 360);
    }

    public static double sin(double radians) {
        return sinAfterQuarters(radians, 0);
    }

    public static double cos(double radians) {
        return sinAfterQuarters(radians, 1);
    }

    public static double tan(double radians) {
        return sin(radians) / cos(radians);
    }

    /** Exact at multiples of 90. */
    public static double sinDegrees(double degrees) {
        return sinDegreesAfterQuarters(degrees, 0);
    }

    /** Exact at multiples of 90. */
    public static double cosDegrees(double degrees) {
        return sinDegreesAfterQuarters(degrees, 1);
    }

    public static double tanDegrees(double degrees) {
        return sinDegrees(degrees) / cosDegrees(degrees);
    }

    /** In radians. */
    public static double atan(double x) {
        double size = Math.abs(x);
        return Math.copySign(size > 1 ? HALF_PI - atanUpToOne(1 / size) : atanUpToOne(size), x);
    }

    /** The angle of the point (x, y) from the x axis, from -pi to pi; 0 at the origin. */
    public static double atan2(double y, double x) {
        if (x == 0 && y == 0) {
            return 0;
        }
        double angle = atan(Math.abs(y / x));
        return Math.copySign(x < 0 ? PI - angle : angle, y);
    }

    public static double atan2Degrees(double y, double x) {
        return toDegrees(atan2(y, x));
    }

    /** In radians. */
    public static double asin(double x) {
        return atan2(x, Math.sqrt((1 - x) * (1 + x)));
    }

    /** In radians. */
    public static double acos(double x) {
        return atan2(Math.sqrt((1 - x) * (1 + x)), x);
    }

    /** The length of (x, y), with no guard against overflow. */
    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** The length of (x, y, z), with no guard against overflow. */
    public static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    public static double clamp(double value, double min, double max) {
        return value < min ? min : value > max ? max : value;
    }

    public static double exp(double x) {
        if (!(Math.abs(x) < 750)) {
            return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
        }
        int doublings = (int) Math.rint(x / LN_2);
        double rest = x - doublings * LN_2_HEAD - doublings * LN_2_TAIL;
        double sum = 1;
        for (int n = 14; n >= 1; n--) {
            sum = 1 + sum * rest / n;
        }
        return sum * twoToThe(doublings / 2) * twoToThe(doublings - doublings / 2);
    }

    /** The natural logarithm. */
    public static double log(double x) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x > 0 ? x : Double.NaN;
        }
        if (x < Double.MIN_NORMAL) {
            return log(x * 0x1p64) - 64 * LN_2;
        }
        long bits = Double.doubleToRawLongBits(x);
        int doublings = (int) (bits >> MANTISSA_BITS) - EXPONENT_BIAS;
        double rest = Double.longBitsToDouble(bits - ((long) doublings << MANTISSA_BITS));
        if (rest * rest > 2) {
            rest /= 2;
            doublings++;
        }
        double ratio = (rest - 1) / (rest + 1);
        return doublings * LN_2_HEAD + (2 * oddSeries(ratio, ratio * ratio) + doublings * LN_2_TAIL);
    }

    /** {@code base} must not be negative. */
    public static double pow(double base, double exponent) {
        return exponent == 0 || base == 1 ? 1 : exp(exponent * log(base));
    }

    private static double sinAfterQuarters(double radians, int extraQuarters) {
        double quarters = Math.rint(radians / HALF_PI);
        double rest = radians - quarters * HALF_PI_HEAD - quarters * HALF_PI_TAIL;
        return sinInQuadrant((long) quarters + extraQuarters, rest);
    }

    private static double sinDegreesAfterQuarters(double degrees, int extraQuarters) {
        double quarters = Math.rint(degrees / 90);
        return sinInQuadrant((long) quarters + extraQuarters, toRadians(degrees - 90 * quarters));
    }

    private static double sinInQuadrant(long quarters, double rest) {
        double x = clamp(rest, -1, 1); // Only an angle too large to mean anything leaves more.
        double value = (quarters & 1) == 0 ? sinNearZero(x) : cosNearZero(x);
        return (quarters & 2) == 0 ? value : 0 - value;
    }

    private static double sinNearZero(double x) {
        double s = x * x;
        double high = 1 / 39916800.0 - s * (1 / 6227020800.0 - s * (1 / 1307674368000.0 - s * (1 / 355687428096000.0)));
        return x - x * s * (1 / 6.0 - s * (1 / 120.0 - s * (1 / 5040.0 - s * (1 / 362880.0 - s * high))));
    }

    private static double cosNearZero(double x) {
        double s = x * x;
        double high = 1 / 3628800.0 - s * (1 / 479001600.0 - s * (1 / 87178291200.0 - s * (1 / 20922789888000.0)));
        return 1 - s * (1 / 2.0 - s * (1 / 24.0 - s * (1 / 720.0 - s * (1 / 40320.0 - s * high))));
    }

    /** Halves the angle twice, so that the series converges in a few terms. */
    private static double atanUpToOne(double x) {
        double half = x / (1 + Math.sqrt(1 + x * x));
        double quarter = half / (1 + Math.sqrt(1 + half * half));
        return 4 * oddSeries(quarter, -quarter * quarter);
    }

    /** x (1 + s/3 + s^2/5 + ...): the inverse tangent for s = -x^2, and the hyperbolic one for s = x^2. */
    private static double oddSeries(double x, double s) {
        double sum = 0;
        for (int n = 25; n >= 3; n -= 2) {
            sum = s * (1.0 / n + sum);
        }
        return x + x * sum;
    }

    private static double twoToThe(int exponent) {
        return Double.longBitsToDouble(((long) exponent + EXPONENT_BIAS) << MANTISSA_BITS);
    }
}
