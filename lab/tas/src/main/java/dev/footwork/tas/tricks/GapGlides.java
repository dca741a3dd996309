package dev.footwork.tas.tricks;

import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.tricks.Trick.Kind;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Passing a gap that is exactly as wide as the player, with or without a wall that leads into it. */
final class GapGlides implements Detector {
    private static final int NEAR_MISS = Fixed.UNIT;

    /** The tic that went into a gap. */
    private record Entry(Tic tic, Axis along, Kind kind) {}

    private @Nullable Entry entry;

    @Override
    public void see(Tic tic, Probe probe, Findings findings) {
        if (tic.teleported()) {
            entry = null;
        } else if (entry != null) {
            leave(entry, tic, probe, findings);
        } else {
            entry = entryOf(tic, probe);
            if (entry == null) {
                tic.refused().forEach(tried -> noteMiss(tic, tried, probe, findings));
            }
        }
    }

    private static @Nullable Entry entryOf(Tic tic, Probe probe) {
        Point end = tic.after().at();
        for (Axis along : Axis.values()) {
            if (along.of(tic.moved()) != 0 && probe.isSqueezed(end, along.other())) {
                return new Entry(
                        tic, along, kindAt(along.with(end, along.of(tic.before().at())), along, probe));
            }
        }
        return null;
    }

    private static Kind kindAt(Point onCentreLine, Axis along, Probe probe) {
        return probe.blockedSides(onCentreLine, along.other()) > 0 ? Kind.GLIDE_GUIDED : Kind.GLIDE_GUIDELESS;
    }

    private void leave(Entry inside, Tic tic, Probe probe, Findings findings) {
        Axis along = inside.along;
        if (probe.blockedSides(tic.after().at(), along.other()) == 2) {
            return;
        }
        entry = null;
        Tic first = inside.tic;
        int heading = Integer.signum(along.of(first.moved()));
        if (heading * along.of(tic.after().at().minus(first.after().at())) <= 0) {
            return;
        }
        int offset = Math.abs(along.other().of(first.moved()));
        String why = "The gap is exactly as wide as the player, and tic " + first.number()
                + (offset == 0
                        ? " began on its centre line."
                        : " moved " + Words.distance(offset) + " sideways, exactly onto its centre line.")
                + (inside.kind == Kind.GLIDE_GUIDED ? " The wall that leads to it stops any overshoot." : "");
        int passed = Math.abs(along.of(tic.after().at().minus(first.before().at())));
        String gain = "passed the gap: " + Words.rounded(passed) + " units in "
                + Words.tics(tic.number() - first.number() + 1);
        findings.trick(inside.kind, first, tic, along.direction(heading), why, gain);
        String gap = nameOf(along, heading, along.other().of(first.after().at()));
        findings.succeeded(Kind.GLIDE_GUIDED, first, gap);
        findings.succeeded(Kind.GLIDE_GUIDELESS, first, gap);
    }

    /** A refused try would have entered a gap if it had ended a little to one side. */
    private static void noteMiss(Tic tic, Step.Try tried, Probe probe, Findings findings) {
        Point step = tried.to().minus(tried.from());
        Axis along = Axis.mainOf(step);
        Axis across = along.other();
        for (int centre : centreLines(tried.to(), across, probe)) {
            int margin = Math.abs(across.of(tried.to()) - centre);
            if (margin > 0 && probe.isSqueezed(across.with(tried.to(), centre), across)) {
                findings.miss(
                        kindAt(across.with(tic.before().at(), centre), along, probe),
                        tic,
                        nameOf(along, along.of(step), centre),
                        margin,
                        "missed the gap by " + Words.distance(margin) + " on tic " + tic.number());
            }
        }
    }

    /** The places near a point, on one axis, at which the box would just touch a corner or a thing on its low side. */
    private static Set<Integer> centreLines(Point at, Axis across, Probe probe) {
        Set<Integer> centres = new TreeSet<>();
        for (Line line : probe.linesNear(at, probe.radius() + NEAR_MISS)) {
            centres.add(across.of(new Point(line.left, line.bottom)) + probe.radius());
            centres.add(across.of(new Point(line.right, line.top)) + probe.radius());
        }
        for (Thing thing : probe.thingsNear(at)) {
            centres.add(across.of(new Point(thing.x(), thing.y())) + thing.radius() + probe.radius());
        }
        centres.removeIf(centre -> Math.abs((long) centre - across.of(at)) > NEAR_MISS);
        return centres;
    }

    private static String nameOf(Axis along, int heading, int centre) {
        return along.direction(heading) + " " + centre;
    }
}
