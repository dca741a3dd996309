package dev.footwork.reach;

import static dev.footwork.reach.Controls.ACT;
import static dev.footwork.reach.Controls.CROUCH;
import static dev.footwork.reach.Controls.DOWN;
import static dev.footwork.reach.Controls.HEADING;
import static dev.footwork.reach.Controls.HOP;
import static dev.footwork.reach.Controls.JUMP;
import static dev.footwork.reach.Controls.MOVE;
import static dev.footwork.reach.Controls.QUARTER_TURN;
import static dev.footwork.reach.Controls.STRAFE;
import static dev.footwork.reach.Controls.UP;

import dev.footwork.core.PortableMath;
import dev.footwork.reach.Physique.Skill;
import java.util.Random;

/** The random choices of a sortie, weighted towards what players do. {@code Random} is the same on every JVM. */
final class Whims {
    private final Question question;
    private final Physique physique;
    private final Random random;

    Whims(Question question, long seed) {
        this.question = question;
        physique = question.physique();
        random = new Random(seed);
    }

    boolean chance(double share) {
        return random.nextDouble() < share;
    }

    /** From 0 to {@code bound - 1}. */
    int below(int bound) {
        return random.nextInt(bound);
    }

    /** At least one tick. Short times are the likelier. */
    int upTo(double seconds) {
        double share = random.nextDouble();
        return physique.ticks(seconds * share * share);
    }

    /** From {@code -size} to {@code size}. Small amounts are the likelier. */
    double jitter(double size) {
        double share = 2 * random.nextDouble() - 1;
        return size * share * share * share;
    }

    /** The same keys with a heading that this player can take. */
    int headed(int keys, double degrees) {
        if (physique.axes() == Axes.SIDE) {
            return Controls.headed(keys, Math.abs(PortableMath.wrapDegrees(degrees)) > 90 ? 180 : 0);
        }
        return Controls.headed(keys, degrees);
    }

    /** The same keys with a heading that is chosen anew. Levels are mostly built along the axes. */
    int turned(int keys, Place here) {
        Zone target = question.target();
        int kind = below(10);
        if (kind < 2 && target != null) {
            return headed(keys, physique.axes().heading(here, target.nearestTo(here)));
        }
        if (kind < 5) {
            return headed(keys, 90 * below(4));
        }
        return headed(keys, kind < 7 ? Controls.headingOf(keys) + jitter(90) : 360 * random.nextDouble());
    }

    /** The heading of {@code keys} with buttons that are chosen anew. */
    int pressed(int keys) {
        boolean side = physique.axes() == Axes.SIDE;
        int rise = maybe(Skill.RISE, side ? 0.4 : 0.15, chance(0.6) ? UP : DOWN);
        return (keys & HEADING)
                | (chance(side && rise != 0 ? 0.4 : 0.08) ? 0 : MOVE)
                | rise
                | maybe(Skill.JUMP, 0.45, JUMP)
                | maybe(Skill.CROUCH, 0.14, CROUCH)
                | maybe(Skill.ACT, 0.3, ACT)
                | maybe(Skill.STRAFE, 0.4, STRAFE)
                | maybe(Skill.SIDESTEP, 0.1, QUARTER_TURN * (1 + below(3)));
    }

    /** The heading of {@code keys} with the buttons for covering ground. */
    int sprinting(int keys) {
        int strafe = maybe(Skill.STRAFE, 0.8, STRAFE);
        return (keys & HEADING)
                | MOVE
                | strafe
                | maybe(Skill.ACT, 0.4, ACT)
                | maybe(Skill.JUMP, strafe == 0 ? 0.1 : 0.6, HOP);
    }

    int maybe(Skill skill, double share, int key) {
        return physique.can(skill) && chance(share) ? key : 0;
    }
}
