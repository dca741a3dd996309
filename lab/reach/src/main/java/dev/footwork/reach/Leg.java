package dev.footwork.reach;

import dev.footwork.reach.internal.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keys held for some ticks, after the legs before: so also a whole run. Runs share their beginnings. Immutable. */
final class Leg {
    /** No tick yet. */
    static final Leg START = new Leg(null, 0, 0, Grid.NOWHERE);

    private final @Nullable Leg before;
    final int keys;
    final int ticks;
    /** The ticks of the whole run. */
    final int total;
    /** The cell in which the run last had footing. */
    final long foothold;

    private Leg(@Nullable Leg before, int keys, int ticks, long foothold) {
        this.before = before;
        this.keys = keys;
        this.ticks = ticks;
        this.foothold = foothold;
        total = before == null ? 0 : before.total + ticks;
    }

    Leg then(int nextKeys, int nextTicks, long lastFoothold) {
        return nextTicks == 0 ? this : new Leg(this, nextKeys, nextTicks, lastFoothold);
    }

    boolean isStart() {
        return before == null;
    }

    Leg before() {
        return before == null ? this : before;
    }

    /** The legs that follow an earlier part of this run, in order. */
    List<Leg> since(Leg earlier) {
        List<Leg> legs = new ArrayList<>();
        for (Leg leg = this; leg.total > earlier.total; leg = leg.before()) {
            legs.add(leg);
        }
        Collections.reverse(legs);
        return legs;
    }
}
