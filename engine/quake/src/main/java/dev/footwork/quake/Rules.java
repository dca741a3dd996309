package dev.footwork.quake;

import dev.footwork.quake.world.SweepStyle;

/** Whose movement to reproduce, with that game's default settings. */
public enum Rules {
    /** The original Quake, also called NetQuake. */
    NQ(SweepStyle.NETQUAKE, 14, 400, 700),
    /** QuakeWorld. */
    QW(SweepStyle.QUAKEWORLD, 13, 400, 508),
    /** Quake II. */
    Q2(SweepStyle.QUAKE_2, 12, 400, 400),
    /** Quake III Arena. */
    Q3(SweepStyle.QUAKE_3, 8, 127, 127),
    /** Quake III with the published Challenge ProMode rules. */
    CPM(SweepStyle.QUAKE_3, 8, 127, 127);

    private final SweepStyle sweepStyle;
    private final int usualMsec;
    private final int fullForward;
    private final int fullSide;

    Rules(SweepStyle sweepStyle, int usualMsec, int fullForward, int fullSide) {
        this.sweepStyle = sweepStyle;
        this.usualMsec = usualMsec;
        this.fullForward = fullForward;
        this.fullSide = fullSide;
    }

    /** The collision that goes with these rules. */
    public SweepStyle sweepStyle() {
        return sweepStyle;
    }

    /** The frame length at which the game is usually played. */
    public int usualMsec() {
        return usualMsec;
    }

    /** The {@code forward} or {@code up} of a running player's key. */
    public int fullForward() {
        return fullForward;
    }

    /** The {@code side} of a running player's key. */
    public int fullSide() {
        return fullSide;
    }

    /** The largest {@code forward}, {@code side} or {@code up} that a command of this game can carry. */
    public int maxInput() {
        return sweepStyle == SweepStyle.QUAKE_3 ? Byte.MAX_VALUE : Short.MAX_VALUE;
    }

    /** QuakeWorld and Quake II have no flight. */
    public boolean has(Mode mode) {
        return mode != Mode.FLY || (this != QW && this != Q2);
    }
}
