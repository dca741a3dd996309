package dev.footwork.plot;

/** Colours that suit the dark page of every figure, as {@code 0xRRGGBB}. */
public final class Palette {
    /** Behind a map or a chart. */
    public static final int BACKGROUND = 0x11151c;
    /** Ground that can be walked on. */
    public static final int FLOOR = 0x222b39;
    /** Solid matter. */
    public static final int SOLID = 0x3d4a5f;
    /** The outline of solid matter. */
    public static final int WALL = 0xc9d3e0;

    public static final int TEXT = 0xe9eef5;
    public static final int MUTED = 0x8b98ab;
    public static final int BLUE = 0x58b0ff;
    public static final int ORANGE = 0xffa347;
    public static final int GREEN = 0x5fd68b;
    public static final int PINK = 0xff7ab8;
    public static final int YELLOW = 0xffe066;
    public static final int PURPLE = 0xb294ff;
    public static final int CYAN = 0x4fdcd8;
    public static final int RED = 0xff6262;

    static final int PAGE = 0x0a0d12;
    static final int FRAME = 0x2a3342;

    private static final int[] SERIES = {BLUE, ORANGE, GREEN, PINK, YELLOW, PURPLE, CYAN, RED};
    private static final int[] RAMP = {0x5468ff, 0xa55cf0, 0xf25c9b, 0xff9a4d, 0xfff06b};

    private Palette() {}

    /** The colour of the series with this index. There are eight; then they repeat. */
    public static int series(int index) {
        return SERIES[Math.floorMod(index, SERIES.length)];
    }

    /** From blue at 0 to yellow at 1, rising in brightness so that it reads without colour vision too. */
    public static int ramp(double share) {
        double place = clamp(share) * (RAMP.length - 1);
        int below = Math.min((int) place, RAMP.length - 2);
        return mix(RAMP[below], RAMP[below + 1], place - below);
    }

    /** The colour {@code share} of the way from one to the other. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int start = (from >> shift) & 0xff;
            int end = (to >> shift) & 0xff;
            mixed |= (int) Math.round(start + (end - start) * clamp(share)) << shift;
        }
        return mixed;
    }

    private static double clamp(double share) {
        return share > 0 ? Math.min(share, 1) : 0;
    }
}
