package dev.footwork.motion;

import dev.footwork.core.PortableMath;

/**
 * Conversions between the ways in which games state friction. A <i>half-time</i> is the seconds in which friction
 * halves a speed. The <i>share kept</i> is what is left of a speed after one tick. A <i>Quake friction</i> q keeps
 * 1 - q / rate. Rates are ticks a second. Impossible figures throw an {@link IllegalArgumentException}.
 */
public final class Friction {
    private Friction() {}

    /** The friction may be from 0 to the rate. */
    public static double keptFromQuake(double friction, double rate) {
        require(
                friction >= 0 && friction <= checkedRate(rate),
                "a Quake friction must be from 0 to the rate",
                friction);
        return 1 - friction / rate;
    }

    public static double quakeFromKept(double kept, double rate) {
        return checkedRate(rate) * (1 - checkedShare(kept));
    }

    /** Infinite if everything is kept. */
    public static double halfTimeFromKept(double kept, double rate) {
        checkedRate(rate);
        return checkedShare(kept) == 1
                ? Double.POSITIVE_INFINITY
                : PortableMath.log(0.5) / (rate * PortableMath.log(kept));
    }

    /** A negative half-time means no friction, and 0 stops at once. */
    public static double keptFromHalfTime(double halfTime, double rate) {
        checkedRate(rate);
        require(!Double.isNaN(halfTime), "a half-time must be a number", halfTime);
        return halfTime < 0 ? 1 : halfTime == 0 ? 0 : PortableMath.pow(0.5, 1 / (halfTime * rate));
    }

    /** Infinite for a friction of 0. */
    public static double halfTimeFromQuake(double friction, double rate) {
        return halfTimeFromKept(keptFromQuake(friction, rate), rate);
    }

    public static double quakeFromHalfTime(double halfTime, double rate) {
        return quakeFromKept(keptFromHalfTime(halfTime, rate), rate);
    }

    /** The speed at which an acceleration settles where there is no cap, as in Doom. */
    public static double topSpeed(double acceleration, double kept, double rate) {
        return checkedAmount("an acceleration", acceleration) / quakeFromKept(kept, rate);
    }

    /** The acceleration that settles at a top speed. */
    public static double acceleration(double topSpeed, double kept, double rate) {
        require(checkedShare(kept) < 1, "a top speed needs friction: the share kept must be below 1", kept);
        return checkedAmount("a top speed", topSpeed) * quakeFromKept(kept, rate);
    }

    /** The share to keep so that an acceleration settles at a top speed. */
    public static double keptFromTopSpeed(double topSpeed, double acceleration, double rate) {
        double oneTick = checkedAmount("an acceleration", acceleration) / checkedRate(rate);
        require(
                checkedAmount("a top speed", topSpeed) >= oneTick,
                "a top speed must be at least one tick's acceleration",
                topSpeed);
        return 1 - oneTick / topSpeed;
    }

    private static double checkedRate(double rate) {
        return checkedAmount("a rate", rate);
    }

    private static double checkedAmount(String what, double value) {
        if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException(what + " must be finite and above 0, but is " + value);
        }
        return value;
    }

    private static double checkedShare(double kept) {
        require(kept >= 0 && kept <= 1, "the share kept must be from 0 to 1", kept);
        return kept;
    }

    private static void require(boolean holds, String rule, double value) {
        if (!holds) {
            throw new IllegalArgumentException(rule + ", but is " + value);
        }
    }
}
