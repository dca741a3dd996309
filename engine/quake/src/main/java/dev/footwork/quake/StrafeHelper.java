package dev.footwork.quake;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Snapshot;

/**
 * Tells a player where to look to gain the most speed on the coming frame, and scores a run against that.
 *
 * <p>It plays the frame at trial angles instead of solving a formula, so friction, slopes, water, air control and
 * Quake III's rounding all count. It changes nothing in the player, and allocates nothing.
 */
public final class StrafeHelper {
    /** Which side of the velocity the keys push on, and so which way the path bends. */
    public enum Turn {
        LEFT,
        RIGHT,
        EITHER
    }

    private static final int HALF_TURN = QuakeInput.TURN / 2;

    /** The whole range is tried at this spacing; around the best, each further pass is 16 times finer. */
    private static final int COARSE_STEP = 256;

    private static final int REFINEMENT = 16;

    private final QuakePlayer player;
    /** The most by which the game's rounding of the velocity can favour one yaw over another. */
    private final float roundingLuck;

    private final QuakePlayer twin;
    private final Snapshot now = new Snapshot();
    private final QuakeInput trial = new QuakeInput(1);

    private int currentYaw;
    private int bestYaw;
    private float bestSpeed;
    private double gained;
    private double possible;

    /** Advises that player, whose state it leaves as it finds it. */
    public StrafeHelper(QuakePlayer player) {
        this.player = player;
        twin = player.twin();
        roundingLuck = switch (player.rules()) {
            case NQ, QW -> 0;
            case Q2 -> 0.2f;
            case Q3, CPM -> 1.5f;
        };
    }

    /**
     * The yaw at which the keys of {@code input} leave the highest horizontal speed. Among equals it is the nearest to
     * the input's own yaw.
     */
    public int bestYaw(QuakeInput input, Turn turn) {
        player.save(now);
        trial.set(input);
        currentYaw = input.yaw();
        bestYaw = currentYaw;
        bestSpeed = -1;
        // At this yaw, the keys push straight along the velocity.
        double radians =
                PortableMath.atan2(player.vy(), player.vx()) + PortableMath.atan2(input.side(), input.forward());
        int ahead = (int) Math.round(radians * HALF_TURN / Math.PI);
        if (player.rules() == Rules.NQ) {
            ahead &= -COARSE_STEP; // The coarse pass then tries just the angles that this game's commands can carry.
        }
        if (turn != Turn.EITHER) {
            searchSide(ahead, turn == Turn.LEFT ? 1 : -1);
            return bestYaw;
        }
        searchSide(ahead, 1);
        int leftYaw = bestYaw;
        bestSpeed = -1; // Each side is refined around its own best.
        searchSide(ahead, -1);
        consider(leftYaw);
        consider(currentYaw);
        return bestYaw;
    }

    /**
     * Adds the coming frame to the score. Call it before the player steps with {@code input}. Frames with neither
     * {@code forward} nor {@code side} count for nothing.
     */
    public void score(QuakeInput input) {
        if (input.forward() == 0 && input.side() == 0) {
            return;
        }
        bestYaw(input, Turn.EITHER);
        float actual = speedAt(input.yaw());
        trial.move(0, 0, input.up());
        float coasting = speedAt(input.yaw());
        if (bestSpeed > coasting) {
            gained += actual - coasting;
            possible += bestSpeed - coasting;
        }
    }

    /** The speed that the scored frames gained over pressing no direction. */
    public double gained() {
        return gained;
    }

    /** What they would have gained, each at its best yaw. */
    public double possible() {
        return possible;
    }

    /** {@link #gained} over {@link #possible}: 1 is perfect, and braking is below 0. It is 1 while nothing was possible. */
    public double efficiency() {
        return possible == 0 ? 1 : gained / possible;
    }

    /**
     * Searches the angles from the velocity to straight against it. The coarse pass includes the right angle, which is
     * where the window of gain lies once a high speed has made it narrower than a step.
     */
    private void searchSide(int ahead, int direction) {
        int bestOffset = scan(ahead, direction, 0, HALF_TURN, COARSE_STEP, 0);
        for (int step = COARSE_STEP / REFINEMENT; step >= 1; step /= REFINEMENT) {
            int reach = 2 * REFINEMENT * step;
            bestOffset = scan(
                    ahead,
                    direction,
                    Math.max(0, bestOffset - reach),
                    Math.min(HALF_TURN, bestOffset + reach),
                    step,
                    bestOffset);
        }
        if (roundingLuck > 0) {
            visitPlateaus(ahead, direction);
        }
    }

    /** Rounding turns the speed into a ragged staircase, whose highest step can be narrow and far from the smooth peak. */
    private void visitPlateaus(int ahead, int direction) {
        long straight = velocityAt(ahead);
        long previous = straight;
        for (int offset = COARSE_STEP; offset <= HALF_TURN; offset += COARSE_STEP) {
            int yaw = ahead + direction * offset;
            long next = velocityAt(yaw);
            if (previous == straight && next != straight) {
                // The push sets in here and turns sharply, so it can leave a step and come back between two samples.
                scan(ahead, direction, offset - COARSE_STEP, Math.min(HALF_TURN, offset + COARSE_STEP), 1, 0);
            }
            bisect(yaw - direction * COARSE_STEP, previous, yaw, next);
            previous = next;
        }
    }

    private void bisect(int fromYaw, long fromVelocity, int toYaw, long toVelocity) {
        if (fromVelocity == toVelocity
                || Math.abs(toYaw - fromYaw) < 2
                || Math.max(speedOf(fromVelocity), speedOf(toVelocity)) + roundingLuck < bestSpeed) {
            return;
        }
        int middleYaw = (fromYaw + toYaw) / 2;
        long middleVelocity = velocityAt(middleYaw);
        bisect(fromYaw, fromVelocity, middleYaw, middleVelocity);
        bisect(middleYaw, middleVelocity, toYaw, toVelocity);
    }

    /** Considers a yaw, and returns the bits of the vx and vy that it leaves. */
    private long velocityAt(int yaw) {
        consider(yaw);
        return ((long) Float.floatToIntBits(twin.vx()) << 32) | Integer.toUnsignedLong(Float.floatToIntBits(twin.vy()));
    }

    private static double speedOf(long velocity) {
        float vx = Float.intBitsToFloat((int) (velocity >> 32));
        float vy = Float.intBitsToFloat((int) velocity);
        return Math.sqrt(vx * vx + vy * vy);
    }

    private int scan(int ahead, int direction, int from, int to, int step, int bestSoFar) {
        int bestOffset = bestSoFar;
        for (int offset = from; offset <= to; offset += step) {
            if (consider(ahead + direction * offset)) {
                bestOffset = offset;
            }
        }
        return bestOffset;
    }

    private boolean consider(int yaw) {
        float speed = speedAt(yaw);
        boolean nearer = Math.abs((short) (yaw - currentYaw)) < Math.abs((short) (bestYaw - currentYaw));
        boolean better = speed > bestSpeed || (speed == bestSpeed && nearer);
        if (better) {
            bestSpeed = speed;
            bestYaw = (short) yaw;
        }
        return better;
    }

    private float speedAt(int yaw) {
        twin.restore(now);
        twin.step(trial.yaw(yaw));
        return twin.speed();
    }
}
