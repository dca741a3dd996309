package dev.footwork.doom.space;

/** Angles as unsigned 32-bit fractions of a turn, counter-clockwise from east, and the game's trigonometry on them. */
public final class Angles {
    public static final int DEG_45 = 0x20000000;
    public static final int DEG_90 = 0x40000000;
    public static final int DEG_180 = 0x80000000;
    public static final int DEG_270 = 0xC0000000;

    /** Table entries to a turn. */
    public static final int STEPS = 8192;
    /** Shifting an angle right by this gives its table index. */
    public static final int TO_INDEX = 19;

    private static final int QUARTER = STEPS / 4;
    private static final int SLOPES = 2048;

    /** The original tables come from this slightly wrong pi and from single precision. A test pins every entry. */
    private static final double TABLE_PI = 3.141592657;

    private static final int[] SINES = new int[STEPS + QUARTER];
    private static final int[] ARC_TANGENTS = new int[SLOPES + 1];

    static {
        for (int i = 0; i < SINES.length; i++) {
            SINES[i] = (int) (Fixed.UNIT * StrictMath.sin(radians(i + 0.5)));
        }
        for (int i = 0; i <= SLOPES; i++) {
            float turns = (float) (StrictMath.atan((double) i / SLOPES) / (2 * TABLE_PI));
            ARC_TANGENTS[i] = (int) (0x1p32 * turns);
        }
    }

    private Angles() {}

    /** Sampled half a step late: the sine of 0 is 25 raw, which is why running straight drifts left. */
    public static int sin(int angle) {
        return SINES[angle >>> TO_INDEX];
    }

    public static int cos(int angle) {
        return SINES[(angle >>> TO_INDEX) + QUARTER];
    }

    /**
     * The sine table at any index, as the game reads it. Before its start lies the tangent table, which a signed shift
     * reaches when a player respawns facing west or south.
     */
    public static int sineTableAt(int index) {
        return index >= 0 ? SINES[index] : (int) (float) (Fixed.UNIT * StrictMath.tan(radians(index + QUARTER + 0.5)));
    }

    /** The direction of a vector; 0 for no vector. Vanilla: R_PointToAngle2. */
    public static int bearing(int dx, int dy) {
        if (dx == 0 && dy == 0) {
            return 0;
        }
        int width = Math.abs(dx);
        int height = Math.abs(dy);
        boolean flat = width > height;
        int t = flat ? arcTangent(height, width) : arcTangent(width, height);
        if (dx >= 0) {
            if (dy >= 0) {
                return flat ? t : DEG_90 - 1 - t;
            }
            return flat ? -t : DEG_270 + t;
        }
        if (dy >= 0) {
            return flat ? Integer.MAX_VALUE - t : DEG_90 + t;
        }
        return flat ? DEG_180 + t : DEG_270 - 1 - t;
    }

    /** Whether {@code a} is the larger of two angles. */
    public static boolean exceeds(int a, int b) {
        return Integer.compareUnsigned(a, b) > 0;
    }

    /** The facing of a map thing, which is cut to a multiple of 45 degrees. */
    public static int ofMapThing(int degrees) {
        return DEG_45 * (degrees / 45);
    }

    private static int arcTangent(int smaller, int larger) {
        if ((larger >>> 9) == 0) {
            return ARC_TANGENTS[SLOPES];
        }
        return ARC_TANGENTS[(int) Math.min(Integer.toUnsignedLong(smaller << 3) / (larger >>> 8), SLOPES)];
    }

    private static double radians(double steps) {
        return (float) (steps * 2 * TABLE_PI / STEPS);
    }
}
