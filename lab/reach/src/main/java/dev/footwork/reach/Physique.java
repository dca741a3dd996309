package dev.footwork.reach;

import java.util.Set;

/** What a search must know of a player: its size, its clock, and which controls are worth trying. */
public record Physique(Axes axes, double width, double height, double ticksPerSecond, Set<Skill> skills) {
    /** A use of the {@link Controls} beyond moving along a heading. */
    public enum Skill {
        JUMP,
        CROUCH,
        /** A dash, or a use key. */
        ACT,
        /** Steering up and down, on ladders and in water. */
        RISE,
        /** Gaining speed by pushing at an angle to the velocity. */
        STRAFE,
        /** Facing another way than the heading. */
        SIDESTEP,
        /** Holding jump while still, for a longer jump. */
        CHARGE
    }

    public Physique {
        if (!(width > 0 && height > 0 && ticksPerSecond > 0)) {
            throw new IllegalArgumentException("width, height and ticksPerSecond must be above 0, but are " + width
                    + ", " + height + " and " + ticksPerSecond);
        }
        skills = Set.copyOf(skills);
    }

    boolean can(Skill skill) {
        return skills.contains(skill);
    }

    /** At least one. */
    int ticks(double seconds) {
        return (int) Math.max(1, Math.round(seconds * ticksPerSecond));
    }
}
