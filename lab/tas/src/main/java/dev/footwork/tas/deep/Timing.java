package dev.footwork.tas.deep;

/** When a goal must hold. */
public enum Timing {
    /** After the last tic. */
    AT_END,
    /** After as few tics as can be; the objective decides between equally quick solutions. */
    SOONEST,
    /** After whichever tic gives the best objective. */
    ANY_TIC
}
