package dev.footwork.quake.world;

/** Whose collision to reproduce. The games differ in the gap that they keep, in rounding, and inside solids. */
public enum SweepStyle {
    NETQUAKE,
    QUAKEWORLD,
    QUAKE_2,
    QUAKE_3;

    boolean usesHulls() {
        return this == NETQUAKE || this == QUAKEWORLD;
    }

    float gap() {
        return this == QUAKE_3 ? 1 / 8f : 1 / 32f;
    }
}
