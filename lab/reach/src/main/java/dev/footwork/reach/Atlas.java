package dev.footwork.reach;

import dev.footwork.core.PortableMath;
import dev.footwork.reach.internal.Grid;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a search has found. Threads read it during a round, and it changes only between rounds. */
final class Atlas {
    /** Of niches with footing, and again of those without. It bounds the heap. */
    static final int MOST_NICHES = 100_000;

    /** A state worth keeping, with the run that ends in it. */
    record Sighting(Stance stance, Leg run) {}

    /** Niches of one kind. Rare kinds, such as a wall run, would be lost among the rest. */
    record Pool(boolean hasFooting, int mode) {}

    final Map<Long, Spot> spots = new LinkedHashMap<>();
    final Map<Long, Niche> niches = new LinkedHashMap<>();
    final Map<Pool, List<Niche>> pools = new LinkedHashMap<>();
    final List<Niche> footed = new ArrayList<>();
    /** By the coarse cell of the last foothold, since one hole can be jumped at from many. */
    final Map<Long, Leg> escapes = new LinkedHashMap<>();
    /** By the cell of entry. */
    final Map<Long, Leg> trespasses = new LinkedHashMap<>();

    @Nullable
    Leg fastest;

    private final Question question;

    Atlas(Question question) {
        this.question = question;
    }

    /** A cell that is known to be there. */
    Spot spot(long cell) {
        return Objects.requireNonNull(spots.get(cell));
    }

    boolean isFull() {
        return !hasRoom(true) || !hasRoom(false);
    }

    /** Whether {@link #file} would keep a state for its time or its speed. */
    boolean wants(long key, Stance stance, int ticks) {
        Niche niche = niches.get(key);
        if (niche == null) {
            return hasRoom(stance.hasFooting());
        }
        return ticks < niche.earliest.total || niche.isSpeediest(wayOf(stance), speedOf(stance));
    }

    void file(Sighting sighting) {
        Stance stance = sighting.stance();
        Leg run = sighting.run();
        long key = question.nicheOf(stance);
        Niche niche = niches.get(key);
        if (niche == null) {
            if (!hasRoom(stance.hasFooting())) {
                return;
            }
            niche = add(new Niche(key, question.cellOf(stance), stance.mode(), stance.stage(), run, stance.place()));
        } else if (run.total < niche.earliest.total) {
            // A gain that is worth passing on to the neighbours.
            niche.picks /= niche.earliest.total - run.total > run.total / 8 ? 2 : 1;
            niche.hurries = 0;
            niche.earliest = run;
            niche.place = stance.place();
        }
        niche.recent = run;
        int way = wayOf(stance);
        if (niche.isSpeediest(way, speedOf(stance))) {
            niche.speediest[way] = run;
            niche.speeds[way] = (float) speedOf(stance);
        }
        Spot spot = spots.computeIfAbsent(niche.cell, cell -> new Spot(run, stance.place()));
        if (run.total < spot.run.total) {
            spot.run = run;
            spot.place = stance.place();
        }
    }

    Niche add(Niche niche) {
        niches.put(niche.key, niche);
        boolean hasFooting = Grid.hasFooting(niche.cell);
        pools.computeIfAbsent(new Pool(hasFooting, niche.mode), pool -> new ArrayList<>())
                .add(niche);
        if (hasFooting) {
            footed.add(niche);
        }
        return niche;
    }

    static Leg shorter(Leg known, Leg other) {
        return other.total < known.total ? other : known;
    }

    double speedOf(Stance stance) {
        Place velocity = stance.velocity();
        return PortableMath.length(velocity.x(), question.physique().axes().across(velocity));
    }

    private int wayOf(Stance stance) {
        double along = stance.velocity().x();
        double across = question.physique().axes().across(stance.velocity());
        return Math.abs(along) >= Math.abs(across) ? (along > 0 ? 0 : 1) : (across > 0 ? 2 : 3);
    }

    private boolean hasRoom(boolean hasFooting) {
        return (hasFooting ? footed.size() : niches.size() - footed.size()) < MOST_NICHES;
    }
}
