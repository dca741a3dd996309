package dev.footwork.reach;

import java.util.ArrayList;
import java.util.List;

/**
 * A run, tick by tick.
 *
 * @param keys as they were pressed on each tick
 * @param stances before each tick, and after the last
 */
record Replay<I>(List<Integer> keys, List<I> inputs, List<Stance> stances) {
    /** Plays a run on a driver that is at the start. */
    static <I> Replay<I> of(Leg run, Driver<I> driver) {
        var replay = new Replay<I>(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(List.of(driver.stance())));
        for (Leg leg : run.since(Leg.START)) {
            for (int tick = 0; tick < leg.ticks; tick++) {
                replay.keys.add(driver.pressed(leg.keys));
                replay.inputs.add(driver.step(leg.keys));
                replay.stances.add(driver.stance());
            }
        }
        return replay;
    }

    int ticks() {
        return keys.size();
    }

    /** Beyond the end, the last keys stay held. */
    int keysAt(int tick) {
        return keys.get(Math.max(0, Math.min(tick, ticks() - 1)));
    }

    Place placeAt(int tick) {
        return stances.get(Math.max(0, Math.min(tick, ticks()))).place();
    }
}
