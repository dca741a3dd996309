package dev.footwork.tas.tricks;

import dev.footwork.doom.space.Fixed;
import dev.footwork.tas.tricks.Trick.Kind;

/** Momentum that builds up against a door or a lift, and is let go when it opens. */
final class DoorBoosts implements Detector {
    private static final int LEAST_SPEED = 8 * Fixed.UNIT;
    private static final int STANDING = 256;
    private static final int LEAST_TICS = 3;
    private static final int NEAR_SIDE_WALL = 2 * Fixed.UNIT;

    /** For each axis, the tics in a row that held momentum against an opening. */
    private final int[] ticsHeld = new int[2];

    private int ticsPushed;
    private String pushed = "";
    private Point pushedTowards = Point.ZERO;

    @Override
    public void see(Tic tic, Probe probe, Findings findings) {
        Axis main = Axis.mainOf(tic.momentum());
        int moved = main.of(tic.moved());
        boolean shut = tic.refused().stream().anyMatch(Step.Try::refusedForHeight);
        int held = ticsHeld[main == Axis.X ? 0 : 1];
        if (held >= LEAST_TICS && Math.abs(moved) >= LEAST_SPEED) {
            if (!tic.teleported() && !Crossings.leavesTheMap(tic, probe)) {
                findings.trick(
                        Kind.DOOR_BOOST,
                        tic,
                        main.direction(moved),
                        "For " + Words.tics(held) + " the slide failed against the shut opening, so momentum built up.",
                        Words.rounded(Math.abs(moved)) + " units on the first open tic, from standing");
            }
        } else if (ticsPushed >= LEAST_TICS && !shut && probe.isFree(pushedTowards)) {
            noteMiss(tic, main, probe, findings);
        }
        boolean stands = tic.moved().gapTo(Point.ZERO, STANDING) <= 0;
        ticsHeld[0] = shut && stands && Math.abs(tic.momentum().x()) >= LEAST_SPEED ? ticsHeld[0] + 1 : 0;
        ticsHeld[1] = shut && stands && Math.abs(tic.momentum().y()) >= LEAST_SPEED ? ticsHeld[1] + 1 : 0;
        ticsPushed = shut && Math.abs(moved) < Fixed.UNIT / 4 ? ticsPushed + 1 : 0;
        if (ticsPushed > 0) {
            pushed = main.direction(main.of(tic.momentum()));
            pushedTowards = tic.refused().get(0).to();
        }
    }

    /** The way opened and the player went on from rest, though beside a wall that could have held the momentum. */
    private void noteMiss(Tic tic, Axis along, Probe probe, Findings findings) {
        int moved = along.of(tic.moved());
        Point start = tic.before().at();
        int gap = Math.min(
                probe.clearance(start, along.other(), NEAR_SIDE_WALL),
                probe.clearance(start, along.other(), -NEAR_SIDE_WALL));
        if (Math.abs(moved) >= Fixed.UNIT && along.direction(moved).equals(pushed) && gap < NEAR_SIDE_WALL) {
            String why = "had no momentum when the way opened on tic " + tic.number() + ", " + Words.distance(gap)
                    + " from the side wall";
            findings.miss(Kind.DOOR_BOOST, tic, pushed, gap, why);
        }
    }
}
