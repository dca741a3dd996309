package dev.footwork.reach;

import dev.footwork.reach.Physique.Skill;

/**
 * Tries to beat the fastest run: it cuts straight to a later point of that run, and copies the run from there for as
 * long as it stays near. A lead that is lost on the way still stays in the atlas, for later tries to carry on.
 */
final class Chase {
    /** In body heights. */
    private static final double OFF_COURSE = 1.25;

    private final Scout scout;
    private final Whims whims;
    private final Physique physique;
    private final Replay<?> guide;

    Chase(Scout scout, Whims whims, Physique physique, Replay<?> guide) {
        this.scout = scout;
        this.whims = whims;
        this.physique = physique;
        this.guide = guide;
    }

    /** The scout's origin is near where the guide is after {@code from} ticks. */
    void run(int from) {
        scout.restart();
        int at = from + (whims.chance(0.5) ? 0 : (int) whims.jitter(physique.ticks(0.2)));
        for (int cuts = whims.below(4); cuts > 0 && at < guide.ticks() && !scout.isOver(); cuts--) {
            at = follow(at, whims.chance(0.5) ? 0 : whims.upTo(1));
            at = whims.chance(0.8) ? cutTo(Math.min(guide.ticks(), at + 1 + whims.upTo(4))) : stray(at);
        }
        follow(at, physique.ticks(whims.chance(0.1) ? 60 : 2));
    }

    private int stray(int at) {
        int ticks = whims.upTo(0.4);
        scout.hold(whims.pressed(guide.keysAt(at)), ticks);
        return at + ticks + whims.below(3);
    }

    private int cutTo(int later) {
        Place goal = guide.placeAt(later);
        Axes axes = physique.axes();
        int keys = whims.chance(0.7) ? whims.sprinting(0) : whims.pressed(0) | Controls.MOVE;
        keys = whims.headed(keys, axes.heading(scout.stance().place(), goal));
        int jumpAfter = physique.can(Skill.JUMP) && whims.chance(0.25) ? whims.upTo(1.5) : Integer.MAX_VALUE;
        double distance = axes.planDistance(scout.stance().place(), goal);
        int turning = physique.ticks(0.3);
        for (int tick = 0; tick < physique.ticks(4) && !scout.isOver(); tick++) {
            scout.hold(tick < jumpAfter ? keys : keys | Controls.JUMP, 1);
            double left = axes.planDistance(scout.stance().place(), goal);
            // The next step would pass the goal, or this one got no nearer.
            if (2 * left < distance - left || (left >= distance && (tick > turning || left < physique.width()))) {
                break;
            }
            distance = left;
        }
        return later;
    }

    private int follow(int from, int ticks) {
        int at = from;
        int end = Math.min(from + ticks, guide.ticks() + physique.ticks(0.3));
        while (at < end && !scout.isOver() && isNear(at)) {
            scout.hold(guide.keysAt(at++), 1);
        }
        return at;
    }

    private boolean isNear(int tick) {
        return scout.stance().place().distanceTo(guide.placeAt(tick)) < OFF_COURSE * physique.height();
    }
}
