package dev.footwork.tas.search;

import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Physics;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The directions of one tic's turns from one facing, and which of its commands push exactly alike.
 *
 * <p>A quarter turn more, with (forward, strafe) changed to (-strafe, forward), gives the same thrust wherever the sine
 * table is symmetric. At a few angles it is not, so the table is asked. Sets of such twins are masks: bit q stands for q
 * quarter turns.
 */
final class Headings {
    private static final int QUARTER = 1 << 14;
    private static final int ONE_QUARTER = 1 << 1;
    private static final int HALF = 1 << 2;
    private static final int THREE_QUARTERS = 1 << 3;

    final int[] angles;
    final int[] aheadX;
    final int[] aheadY;
    final int[] rightX;
    final int[] rightY;
    /** For each turn, the quarter turns from it that are choices too and can push alike. */
    final int[] twins;

    private final Choices choices;
    private final int[] quartersOn;
    private final boolean merges;
    private final boolean hasTwins;
    private boolean isSet;
    private int facing;

    /** @param merges whether twins are wanted: the facing must not matter afterwards */
    Headings(Choices choices, boolean merges) {
        this.choices = choices;
        this.merges = merges;
        int count = choices.turns.length;
        angles = new int[count];
        aheadX = new int[count];
        aheadY = new int[count];
        rightX = new int[count];
        rightY = new int[count];
        twins = new int[count];
        quartersOn = new int[count];
        hasTwins = merges && choices.turns[count - 1] - choices.turns[0] >= QUARTER;
        if (hasTwins) {
            findQuarters();
        }
    }

    boolean merges() {
        return merges;
    }

    boolean hasTwins() {
        return hasTwins;
    }

    void face(int angle) {
        if (isSet && facing == angle) {
            return;
        }
        isSet = true;
        facing = angle;
        for (int turn = 0; turn < angles.length; turn++) {
            int ahead = choices.angleAfter(turn, angle);
            angles[turn] = ahead;
            aheadX[turn] = Angles.cos(ahead);
            aheadY[turn] = Angles.sin(ahead);
            rightX[turn] = Angles.cos(ahead - Angles.DEG_90);
            rightY[turn] = Angles.sin(ahead - Angles.DEG_90);
            twins[turn] = quartersOn[turn] == 0 ? 0 : quartersOn[turn] & symmetriesAt(ahead);
        }
    }

    int thrustX(int turn, int forward, int strafe) {
        return Physics.thrust(forward, aheadX[turn]) + Physics.thrust(strafe, rightX[turn]);
    }

    int thrustY(int turn, int forward, int strafe) {
        return Physics.thrust(forward, aheadY[turn]) + Physics.thrust(strafe, rightY[turn]);
    }

    /** The quarter turns for which the matching speeds are choices too. Standing still is its own match, so has none. */
    int matchesOf(int forward, int strafe) {
        if (forward == 0 && strafe == 0) {
            return 0;
        }
        return (has(-strafe, forward) ? ONE_QUARTER : 0)
                | (has(-forward, -strafe) ? HALF : 0)
                | (has(strafe, -forward) ? THREE_QUARTERS : 0);
    }

    /** The quarter turns whose matching speeds come earlier in the order of the search. */
    static int earlierThan(int forward, int strafe) {
        int own = forward * 256 + strafe;
        return (-strafe * 256 + forward < own ? ONE_QUARTER : 0)
                | (-own < own ? HALF : 0)
                | (strafe * 256 - forward < own ? THREE_QUARTERS : 0);
    }

    private boolean has(int forward, int strafe) {
        return Arrays.binarySearch(choices.forwards, forward) >= 0 && Arrays.binarySearch(choices.strafes, strafe) >= 0;
    }

    private void findQuarters() {
        var present = new BitSet(4 * QUARTER);
        for (int turn : choices.turns) {
            present.set(turn & 0xFFFF);
        }
        for (int i = 0; i < quartersOn.length; i++) {
            for (int quarters = 1; quarters < 4; quarters++) {
                quartersOn[i] |= present.get((choices.turns[i] + quarters * QUARTER) & 0xFFFF) ? 1 << quarters : 0;
            }
        }
    }

    private static int symmetriesAt(int angle) {
        boolean strafeMirrors = isMirrored(angle + Angles.DEG_90);
        boolean forwardMirrors = isMirrored(angle);
        return (strafeMirrors ? ONE_QUARTER : 0)
                | (strafeMirrors && forwardMirrors ? HALF : 0)
                | (forwardMirrors ? THREE_QUARTERS : 0);
    }

    private static boolean isMirrored(int angle) {
        int opposite = angle + Angles.DEG_180;
        return Angles.cos(angle) == -Angles.cos(opposite) && Angles.sin(angle) == -Angles.sin(opposite);
    }
}
