package dev.footwork.tas.tricks;

import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.tricks.Trick.Kind;

/** Switches that are pressed from beyond one of their ends, along their own plane. */
final class SideSwitches implements Detector {
    private static final int NEAR_PLANE = Fixed.UNIT / 16;
    private static final int NEAR_MISS = Fixed.UNIT;
    private static final int USE_RANGE = 64 * Fixed.UNIT;

    @Override
    public void see(Tic tic, Probe probe, Findings findings) {
        for (Step.Use use : tic.all(Step.Use.class)) {
            Line line = use.line();
            if (line != null) {
                press(tic, line, findings);
            } else {
                probe.linesNear(tic.before().at(), USE_RANGE).forEach(near -> noteMiss(tic, near, probe, findings));
            }
        }
    }

    private static void press(Tic tic, Line line, Findings findings) {
        Bearing from = Bearing.of(tic.before().at(), line);
        findings.succeeded(Kind.SIDE_SWITCH, tic, "line " + line.index);
        if (Math.abs(from.inFront()) <= NEAR_PLANE && from.beyondEnd() > 0) {
            findings.trick(
                    Kind.SIDE_SWITCH,
                    tic,
                    "line " + line.index + (from.along() < 0 ? " left" : " right"),
                    "From " + Words.distance(Math.round(Math.abs(from.inFront())))
                            + " off the switch's plane, rounding makes the use ray meet it before anything in between.",
                    "pressed it from " + Words.rounded(from.beyondEnd()) + " units beyond its end");
        }
    }

    private static void noteMiss(Tic tic, Line line, Probe probe, Findings findings) {
        LineSpecial special = probe.specialOf(line);
        if (special == null || !special.isPressed()) {
            return;
        }
        int angle = tic.after().angle();
        Point reach = new Point(Angles.cos(angle), Angles.sin(angle)).times((double) USE_RANGE / Fixed.UNIT);
        Bearing from = Bearing.of(tic.before().at(), line);
        Bearing to = Bearing.of(tic.before().at().plus(reach), line);
        boolean reaches = from.along() < 0 ? to.along() >= 0 : to.along() <= from.length();
        long margin = Math.round(Math.abs(from.inFront()));
        if (from.beyondEnd() > 0 && reaches && margin <= NEAR_MISS && Math.abs(to.inFront()) <= 4 * NEAR_MISS) {
            boolean behind =
                    line.isBehind(tic.before().at().x(), tic.before().at().y());
            String why = "pressed use " + Words.distance(margin) + (behind ? " behind" : " in front of")
                    + " the plane of line " + line.index + " on tic " + tic.number()
                    + (from.along() < 0 ? "" : ", from its right; the ray leans left, so it works from the left");
            findings.miss(Kind.SIDE_SWITCH, tic, "line " + line.index, margin, why);
        }
    }
}
