package dev.footwork.reach;

import dev.footwork.reach.internal.Grid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that decides the course of a search, apart from the simulation and the limits. */
record Question(
        Physique physique,
        Grid grid,
        @Nullable Zone target,
        @Nullable Zone bounds,
        List<Zone> forbidden,
        long seed) {

    /** How a tick ends a run. */
    enum Ending {
        NONE,
        QUIET,
        ESCAPE,
        TRESPASS
    }

    boolean isMet(Stance stance) {
        return target == null ? stance.fate() == Stance.Fate.FINISHED : target.contains(stance.place());
    }

    Ending endingOf(Stance stance) {
        if (stance.fate() == Stance.Fate.OUTSIDE || (bounds != null && !bounds.contains(stance.place()))) {
            return Ending.ESCAPE;
        }
        for (Zone zone : forbidden) {
            if (zone.contains(stance.place())) {
                return Ending.TRESPASS;
            }
        }
        return stance.fate() == Stance.Fate.PLAYING ? Ending.NONE : Ending.QUIET;
    }

    long cellOf(Stance stance) {
        return grid.cell(stance.place(), stance.hasFooting());
    }

    /** States of one niche are so alike that a search keeps only a few of them. */
    long nicheOf(Stance stance) {
        return mix(mix(mix(cellOf(stance)) + stance.mode()) + stance.stage());
    }

    /** The seed of one task of a round. */
    long seedFor(int round, int task) {
        return mix(mix(mix(seed) + round) + task);
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 31)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 29)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 32);
    }
}
