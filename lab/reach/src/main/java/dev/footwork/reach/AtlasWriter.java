package dev.footwork.reach;

import dev.footwork.core.Snapshot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes an atlas for {@link AtlasReader}. A leg that runs share stands once, where it is first needed. */
final class AtlasWriter {
    static final int VERSION = 1;
    static final int NO_RUN = -1;

    private final IdentityHashMap<Leg, Integer> numbers = new IdentityHashMap<>();
    private final Snapshot out;

    private AtlasWriter(Snapshot out) {
        this.out = out;
        numbers.put(Leg.START, 0);
    }

    static void write(Atlas atlas, Snapshot out) {
        var writer = new AtlasWriter(out);
        out.putInt(VERSION);
        out.putInt(atlas.niches.size());
        atlas.niches.values().forEach(writer::niche);
        out.putInt(atlas.spots.size());
        atlas.spots.forEach(writer::spot);
        writer.runs(atlas.escapes);
        writer.runs(atlas.trespasses);
        writer.run(atlas.fastest);
    }

    private void niche(Niche niche) {
        out.putLong(niche.key);
        out.putLong(niche.cell);
        out.putInt(niche.mode);
        out.putInt(niche.stage);
        run(niche.earliest);
        place(niche.place);
        run(niche.recent);
        out.putInt(niche.picks);
        out.putInt(niche.hurries);
        for (int way = 0; way < Niche.WAYS; way++) {
            run(niche.speediest[way]);
            out.putFloat(niche.speeds[way]);
        }
    }

    private void spot(long cell, Spot spot) {
        out.putLong(cell);
        run(spot.run);
        place(spot.place);
        out.putInt(spot.tries);
        out.putInt(spot.passes);
        out.putBoolean(spot.rested);
        out.putBoolean(spot.leadsOn);
        out.putInt(spot.next.length);
        for (long next : spot.next) {
            out.putLong(next);
        }
    }

    private void runs(Map<Long, Leg> byCell) {
        out.putInt(byCell.size());
        byCell.forEach((cell, run) -> {
            out.putLong(cell);
            run(run);
        });
    }

    private void place(Place place) {
        out.putDouble(place.x());
        out.putDouble(place.y());
        out.putDouble(place.z());
    }

    private void run(@Nullable Leg run) {
        if (run == null) {
            out.putInt(NO_RUN);
            return;
        }
        Deque<Leg> unwritten = new ArrayDeque<>();
        Leg known = run;
        for (; !numbers.containsKey(known); known = known.before()) {
            unwritten.push(known);
        }
        out.putInt(numbers.getOrDefault(known, 0));
        out.putInt(unwritten.size());
        for (Leg leg : unwritten) {
            out.putInt(leg.keys);
            out.putInt(leg.ticks);
            out.putLong(leg.foothold);
            numbers.put(leg, numbers.size());
        }
    }
}
