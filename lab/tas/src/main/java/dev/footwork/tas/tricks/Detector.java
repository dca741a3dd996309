package dev.footwork.tas.tricks;

/** Looks for one family of tricks. A new one is made whenever the player gets a new body. */
interface Detector {
    /** Sees the next tic; {@code probe} looks into the world as that tic left it. */
    void see(Tic tic, Probe probe, Findings findings);
}
