package dev.footwork.tas.tricks;

import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Stride;
import dev.footwork.tas.tricks.Trick.Kind;
import java.util.List;

/** Wallruns and thingruns: a split move whose two refused halves each slide the whole way. */
final class Runs implements Detector {
    private static final int LEAST_MOMENTUM = 4 * Fixed.UNIT;
    private static final double LEAST_RATIO = 1.75;
    private static final int NEAR_MISS = 2 * Fixed.UNIT;
    /** A shorter brush with a wall is no attempt. */
    private static final int LEAST_TICS = 4;

    private int ticsAlongside;

    @Override
    public void see(Tic tic, Probe probe, Findings findings) {
        List<Step.Try> refused = tic.refused();
        if (refused.isEmpty() || tic.teleported() || Crossings.leavesTheMap(tic, probe)) {
            ticsAlongside = 0;
            return;
        }
        Kind kind = refused.get(0).refusedByThing() ? Kind.THINGRUN : Kind.WALLRUN;
        Axis main = Axis.mainOf(tic.moved());
        for (Axis axis : List.of(main, main.other())) {
            if (tic.isSplit() && refused.size() >= 2 && ratio(tic, axis) >= LEAST_RATIO) {
                ticsAlongside = 0;
                count(kind, tic, axis, refused.get(0), findings);
                return;
            }
        }
        ticsAlongside = ratio(tic, main) > 0.9 ? ticsAlongside + 1 : 0;
        int margin = Stride.SPLIT_ABOVE
                + 1
                - Math.max(tic.momentum().x(), tic.momentum().y());
        if (ticsAlongside >= LEAST_TICS && margin > 0 && margin <= NEAR_MISS) {
            String why =
                    "momentum was " + Words.distance(margin) + " short of splitting the move on tic " + tic.number();
            findings.miss(kind, tic, main.direction(main.of(tic.moved())), margin, why);
        }
    }

    private static void count(Kind kind, Tic tic, Axis axis, Step.Try refusal, Findings findings) {
        int momentum = Math.abs(axis.of(tic.momentum()));
        int extra = Math.abs(axis.of(tic.moved())) - momentum;
        String direction = axis.direction(axis.of(tic.momentum()));
        String why = "Momentum above 15 east or north split the move. Each half was refused by " + refusal.obstacle()
                + ", and slid by the whole momentum.";
        findings.trick(
                kind,
                tic,
                direction,
                why,
                extra,
                (tics, sum, most) -> Words.rounded(sum) + " units, or about "
                        + Words.tics((int) Math.round(sum / momentum)) + " at this speed");
        findings.succeeded(kind, tic, direction);
    }

    /** The distance moved over the momentum, or 0 if that is too small to count. */
    private static double ratio(Tic tic, Axis axis) {
        int momentum = axis.of(tic.momentum());
        return Math.abs(momentum) < LEAST_MOMENTUM ? 0 : (double) axis.of(tic.moved()) / momentum;
    }
}
