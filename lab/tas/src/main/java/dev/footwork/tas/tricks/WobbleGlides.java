package dev.footwork.tas.tricks;

import dev.footwork.doom.space.Fixed;
import dev.footwork.tas.tricks.Trick.Kind;

/** Stepping over a place where the box does not fit, such as a slanted gap. Runners also call it a skip glide. */
final class WobbleGlides implements Detector {
    private static final int ALONG_SAMPLE = Fixed.UNIT / 2;
    private static final int ACROSS_SAMPLE = Fixed.UNIT / 16;

    @Override
    public void see(Tic tic, Probe probe, Findings findings) {
        if (tic.teleported() || Crossings.leavesTheMap(tic, probe)) {
            return;
        }
        for (Step.Try tried : tic.accepted()) {
            Point step = tried.to().minus(tried.from());
            if (jumpsABarrier(tried.from(), step, probe)
                    && isRoomy(tried.from(), probe)
                    && isRoomy(tried.to(), probe)) {
                findings.trick(
                        Kind.GLIDE_WOBBLE,
                        tic,
                        compass(step),
                        "Only the end of a step is tested, and one of " + Words.rounded(step.length())
                                + " units went over the place where the player does not fit.",
                        "passed a gap that is too narrow to walk through");
                return;
            }
        }
    }

    /** A step into or out of a gap of exactly the player's width is a gap glide. */
    private static boolean isRoomy(Point at, Probe probe) {
        return probe.isFreeOfScenery(at) && !probe.isSqueezed(at, Axis.X) && !probe.isSqueezed(at, Axis.Y);
    }

    private static boolean jumpsABarrier(Point from, Point step, Probe probe) {
        if (probe.isFreeOfScenery(from.plus(step.times(0.5)), (int) step.gapTo(Point.ZERO, 0) / 2 + 1)) {
            return false; // Most steps are in the open.
        }
        double length = step.length();
        for (int along = ALONG_SAMPLE; along < length; along += ALONG_SAMPLE) {
            Point at = from.plus(step.times(along / length));
            if (!probe.isFreeOfScenery(at) && !hasWayRound(at, step, probe)) {
                return true;
            }
        }
        return false;
    }

    /** A step that only cuts a corner is never more than half its length deep in it. */
    private static boolean hasWayRound(Point at, Point step, Probe probe) {
        var left = new Point(-step.y(), step.x());
        double length = step.length();
        for (int aside = ACROSS_SAMPLE; aside < length / 2 + Fixed.UNIT; aside += ACROSS_SAMPLE) {
            Point shift = left.times(aside / length);
            if (probe.isFreeOfScenery(at.plus(shift)) || probe.isFreeOfScenery(at.minus(shift))) {
                return true;
            }
        }
        return false;
    }

    private static String compass(Point step) {
        long width = Math.abs(step.x());
        long height = Math.abs(step.y());
        if (width > 2 * height || height > 2 * width) {
            Axis axis = Axis.mainOf(step);
            return axis.direction(axis.of(step));
        }
        return Axis.Y.direction(step.y()) + "-" + Axis.X.direction(step.x());
    }
}
