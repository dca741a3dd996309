package dev.footwork.tas.search;

import dev.footwork.doom.Command;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Physics;
import dev.footwork.doom.space.Stride;
import org.jspecify.annotations.Nullable;

/** Where the remaining tics of a search can take the player. */
final class Reach {
    /** Bounds over more tics than this are too wide to rule anything out. */
    private static final int MOST_TICS = 64;

    private static final int TABLE_ERROR = 32;
    private static final int CACHED_ANGLES = 256;
    private static final int BOUNDS = 4;
    private static final long FULL_TURN = 1L << 32;

    /** In open space: where the player can be after the last tic, and all that its box can cover on the way. */
    final Envelope end = new Envelope();

    final Area hull = new Area();
    /** The hull without the last tic. */
    final Area earlyHull = new Area();

    private final Choices[] tics;
    /** The least difference between two angles that can be faced and have different sines. */
    private final long angleStep;
    /** By depth, then by angle: whether the entry is filled, its angle, and the thrust bounds of each later tic. */
    private final int[] @Nullable [] thrusts;

    Reach(Choices[] tics) {
        this.tics = tics;
        thrusts = new int[tics.length][];
        int allTurns = 0;
        for (Choices choices : tics) {
            for (int turn : choices.turns) {
                allTurns |= turn;
            }
        }
        angleStep = allTurns % Command.TURN_STEP == 0 ? FULL_TURN / 256 : 1L << Angles.TO_INDEX;
    }

    /** An area that the player's box will hardly leave, even along walls. It is no proof, and nothing takes it for one. */
    static Area likely(Choices[] tics, int first, Runner runner, Area into) {
        long speed = Fixed.roughLength(Physics.capped(runner.momX), Physics.capped(runner.momY));
        long distance = (long) runner.radius + Fixed.UNIT;
        for (int tic = first; tic < tics.length; tic++) {
            long moving = speed + strongest(tics[tic]);
            distance += moving > Stride.SPLIT_ABOVE ? 2 * moving : moving + moving / 4; // A wallrun moves twice.
            speed = Math.max(speed, Physics.afterFriction((int) moving));
        }
        return into.around(runner.x, runner.y, distance);
    }

    /** No thrust of a tic is longer. A rough length is never too short, and the sine table's errors are tiny. */
    static int strongest(Choices choices) {
        return Fixed.roughLength(strongest(choices.forwards), strongest(choices.strafes)) + TABLE_ERROR;
    }

    boolean canBound(int tic) {
        return tics.length - tic <= MOST_TICS;
    }

    /** Sets {@link #end} and {@link #hull} for a runner on open ground before {@code tic}. */
    void bound(int tic, Runner runner) {
        end.set(runner);
        hull.around(runner.x, runner.y, 0);
        if (tic < tics.length) {
            int[] cache = cacheFor(tic);
            int at = entryFor(cache, tic, runner.angle);
            for (int later = tic; later < tics.length; later++, at += BOUNDS) {
                earlyHull.set(hull).grow(runner.radius + 1L);
                end.advance(Envelope.X, cache[at], cache[at + 1]);
                end.advance(Envelope.Y, cache[at + 2], cache[at + 3]);
                hull.set(
                        Math.min(hull.left, end.least[Envelope.X]),
                        Math.min(hull.bottom, end.least[Envelope.Y]),
                        Math.max(hull.right, end.most[Envelope.X]),
                        Math.max(hull.top, end.most[Envelope.Y]));
            }
        }
        hull.grow(runner.radius + 1L);
    }

    private int[] cacheFor(int tic) {
        int[] cache = thrusts[tic];
        if (cache == null) {
            cache = new int[CACHED_ANGLES * entrySize(tic)];
            thrusts[tic] = cache;
        }
        return cache;
    }

    private int entrySize(int tic) {
        return 2 + BOUNDS * (tics.length - tic);
    }

    private int entryFor(int[] cache, int tic, int angle) {
        int entry = ((angle >>> 24) + (angle >>> 16)) % CACHED_ANGLES * entrySize(tic);
        if (cache[entry] == 0 || cache[entry + 1] != angle) {
            cache[entry] = 1;
            cache[entry + 1] = angle;
            long least = angle;
            long most = angle;
            for (int later = tic; later < tics.length; later++) {
                Choices choices = tics[later];
                long spread = (long) (choices.turns[choices.turns.length - 1] - choices.turns[0]) << 16;
                long width = choices.isAbsolute() ? spread : most - least + spread;
                least = choices.angleAfter(0, (int) least);
                most = least + Math.min(width, FULL_TURN);
                boundThrust(choices, least, most, cache, entry + 2 + BOUNDS * (later - tic));
            }
        }
        return entry + 2;
    }

    private void boundThrust(Choices choices, long leastAngle, long mostAngle, int[] into, int at) {
        into[at] = Integer.MAX_VALUE;
        into[at + 1] = Integer.MIN_VALUE;
        into[at + 2] = Integer.MAX_VALUE;
        into[at + 3] = Integer.MIN_VALUE;
        for (long wide = leastAngle; wide < mostAngle + angleStep; wide += angleStep) {
            int angle = (int) Math.min(wide, mostAngle);
            widen(into, at, choices, Angles.cos(angle), Angles.cos(angle - Angles.DEG_90));
            widen(into, at + 2, choices, Angles.sin(angle), Angles.sin(angle - Angles.DEG_90));
        }
    }

    /** At one angle, thrust rises or falls steadily with each speed, so its extremes are at the ends of their lists. */
    private static void widen(int[] bounds, int at, Choices choices, int ahead, int rightwards) {
        int slow = Physics.thrust(choices.forwards[0], ahead);
        int fast = Physics.thrust(choices.forwards[choices.forwards.length - 1], ahead);
        int left = Physics.thrust(choices.strafes[0], rightwards);
        int right = Physics.thrust(choices.strafes[choices.strafes.length - 1], rightwards);
        bounds[at] = Math.min(bounds[at], Math.min(slow, fast) + Math.min(left, right));
        bounds[at + 1] = Math.max(bounds[at + 1], Math.max(slow, fast) + Math.max(left, right));
    }

    private static int strongest(int[] speeds) {
        return Physics.thrust(Math.max(-speeds[0], speeds[speeds.length - 1]), Fixed.UNIT);
    }
}
