package dev.footwork.tas.tricks;

import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Physics;
import dev.footwork.tas.tricks.Trick.Kind;
import java.util.List;

/** The .000000 trick: exactly on a south or west wall, momentum into it is kept. */
final class ZeroTricks implements Detector {
    private static final int LEAST_MOMENTUM = 4 * Fixed.UNIT;
    /** Running along a wall presses into it less than this. */
    private static final int LEAST_PUSH = Fixed.UNIT / 2;

    private static final int NEAR_MISS = 4;

    @Override
    public void see(Tic tic, Probe probe, Findings findings) {
        List<Step.Try> refused = tic.refused();
        if (refused.isEmpty() || refused.get(0).refusedByThing()) {
            return;
        }
        for (Axis axis : Axis.values()) {
            if (axis.of(tic.momentum()) <= -LEAST_PUSH
                    && !probe.isFree(axis.shifted(tic.after().at(), -NEAR_MISS - 1))) {
                pressIntoWall(tic, axis, probe, findings);
            }
        }
    }

    private static void pressIntoWall(Tic tic, Axis axis, Probe probe, Findings findings) {
        String side = axis.direction(-1);
        int momentum = axis.of(tic.momentum());
        int gap = probe.clearance(tic.after().at(), axis, -NEAR_MISS - 1);
        if (gap > 0) {
            String why = "stopped " + Words.distance(gap) + " from the " + side + " wall on tic " + tic.number();
            findings.miss(Kind.ZERO_TRICK, tic, side, gap, why);
            return;
        }
        findings.succeeded(Kind.ZERO_TRICK, tic, side);
        if (momentum > -LEAST_MOMENTUM
                || axis.of(tic.moved()) != 0
                || axis.of(tic.after().momentum()) != Physics.afterFriction(momentum)) {
            return;
        }
        boolean onEdge = probe.isOnCellEdge(tic.after().at(), axis);
        findings.trick(
                Kind.ZERO_TRICK,
                tic,
                onEdge ? side + " on-blockmap" : side,
                "The player touches the " + side + " wall exactly, so the slide fails and takes no momentum away. "
                        + (onEdge
                                ? "On a blockmap line that holds at any speed."
                                : "That holds up to 16 on each axis."),
                -momentum,
                (tics, sum, most) -> "kept momentum of up to " + Words.rounded(most) + " into the wall");
    }
}
