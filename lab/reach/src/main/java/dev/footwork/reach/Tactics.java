package dev.footwork.reach;

import static dev.footwork.reach.Controls.CROUCH;
import static dev.footwork.reach.Controls.HEADING;
import static dev.footwork.reach.Controls.HOP;
import static dev.footwork.reach.Controls.JUMP;
import static dev.footwork.reach.Controls.MOVE;

import dev.footwork.core.PortableMath;
import dev.footwork.reach.Physique.Skill;
import java.util.List;

/** The ways to make one try. None knows anything of the level. */
final class Tactics {
    private static final double LONGEST_FLIGHT = 3;

    private final Scout scout;
    private final Whims whims;
    private final Physique physique;

    Tactics(Scout scout, Whims whims, Physique physique) {
        this.scout = scout;
        this.whims = whims;
        this.physique = physique;
    }

    /** A few random legs; and if they ran off an edge, the same again with a jump there. */
    void wander() {
        scout.restart();
        int keys = scout.keys();
        if (whims.chance(scout.stance().hasFooting() ? 0.7 : 0.35)) {
            keys = whims.turned(keys, scout.stance().place());
        }
        if (whims.chance(0.4)) {
            scout.hold(whims.sprinting(keys), whims.upTo(physique.can(Skill.STRAFE) ? 3 : 2));
        } else {
            press(whims.pressed(keys), whims.upTo(1));
        }
        if (isBlocked() && whims.chance(0.5)) {
            scrape();
        } else {
            improvise(whims.below(4));
        }
        finish();
    }

    private boolean isBlocked() {
        Place velocity = scout.stance().velocity();
        double heading = Controls.headingOf(scout.keys());
        double ahead = velocity.x() * PortableMath.cosDegrees(heading)
                + physique.axes().across(velocity) * PortableMath.sinDegrees(heading);
        return (scout.keys() & MOVE) != 0 && ahead < physique.height();
    }

    /** Slides along a wall, jumping and ducking, and so drops into any hole in it. */
    private void scrape() {
        int keys = whims.headed(MOVE, Controls.headingOf(scout.keys()) + whims.jitter(45))
                | whims.maybe(Skill.CROUCH, 0.6, CROUCH)
                | whims.maybe(Skill.ACT, 0.5, Controls.ACT)
                | whims.maybe(Skill.JUMP, 0.7, JUMP);
        for (int times = 1 + whims.below(2); times > 0; times--) {
            press(keys, physique.ticks(0.7));
        }
    }

    /** Legs that once led somewhere rare, with a change or two. */
    void vary(List<Leg> legs) {
        scout.restart();
        int changed = whims.below(legs.size());
        double turn = whims.chance(0.25) ? whims.jitter(30) : 0;
        for (int i = 0; i < legs.size(); i++) {
            int keys = whims.headed(legs.get(i).keys, Controls.headingOf(legs.get(i).keys) + turn);
            int ticks = legs.get(i).ticks;
            if (i == changed || whims.chance(0.15)) {
                switch (whims.below(5)) {
                    case 0 -> keys = whims.turned(keys, scout.stance().place());
                    case 1 -> keys = whims.pressed(keys);
                    default -> ticks += whims.upTo(0.3) * (whims.chance(0.5) ? 1 : -1);
                }
            }
            scout.hold(keys, ticks);
        }
        scout.hold(scout.keys(), whims.upTo(0.5));
        improvise(whims.below(3));
        finish();
    }

    private void finish() {
        land();
        Leg brink = scout.brink();
        if (brink != null && physique.can(Skill.JUMP)) {
            leap(brink);
            improvise(whims.chance(0.5) ? 0 : 1 + whims.below(2));
            land();
        }
    }

    /** The longest jumps leave on the last tick that allows one, which chance alone would seldom hit. */
    private void leap(Leg brink) {
        int keys = (brink.keys & ~(CROUCH | HOP)) | MOVE;
        if (physique.can(Skill.CHARGE) && whims.chance(0.4)) {
            scout.restart(brink, brink.total - 1 - whims.upTo(0.3));
            scout.hold(keys & HEADING, whims.upTo(0.3));
            scout.hold((keys & HEADING) | JUMP, physique.ticks(1.2) - whims.upTo(1));
            scout.hold(keys, 1);
            scout.hold(keys | whims.maybe(Skill.JUMP, 0.5, JUMP), physique.ticks(0.5));
            return;
        }
        int lateness = whims.chance(0.4) ? 0 : whims.chance(0.6) ? whims.upTo(0.25) : -whims.upTo(0.3);
        scout.restart(brink, brink.total - 1 + Math.min(0, lateness));
        scout.hold(keys, lateness);
        scout.hold(keys | JUMP, whims.chance(0.6) ? physique.ticks(0.8) - whims.upTo(0.7) : whims.upTo(0.3));
    }

    private void improvise(int legs) {
        for (int leg = 0; leg < legs && !scout.isOver(); leg++) {
            if (scout.stance().hasFooting() && whims.chance(0.25)) {
                scout.offer();
            }
            int keys = whims.chance(0.3)
                    ? whims.turned(scout.keys(), scout.stance().place())
                    : scout.keys();
            press(whims.pressed(keys), whims.upTo(0.9));
        }
    }

    /** A jump that is already held is mostly let go first, so that it counts as a press. */
    private void press(int keys, int ticks) {
        if ((keys & scout.keys() & JUMP) != 0 && whims.chance(0.7)) {
            scout.hold(keys & ~JUMP, 1);
        }
        scout.hold(keys, ticks);
    }

    private void land() {
        for (int left = physique.ticks(LONGEST_FLIGHT);
                left > 0 && !scout.isOver() && !scout.stance().hasFooting();
                left--) {
            scout.hold(scout.keys(), 1);
        }
    }
}
