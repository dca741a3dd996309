package dev.footwork.reach;

import dev.footwork.reach.internal.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Chooses where the sorties of one round begin. It changes nothing. */
final class Planner {
    /** A pick is the best of up to two to the power of this many niches. */
    private static final int GREEDIEST = 8;

    private static final int NEWEST = 256;
    private static final int MOST_VARIED_LEGS = 6;

    /**
     * Some tries from the end of one run.
     *
     * @param legs to vary; or none, to wander
     * @param guideTick where to join the fastest run, in order to beat it; or -1
     */
    record Sortie(Niche niche, Leg origin, List<Leg> legs, int guideTick) {}

    private final Question question;
    private final Atlas atlas;
    private final Whims whims;
    private final List<List<Niche>> pools;

    Planner(Question question, Atlas atlas, long seed) {
        this.question = question;
        this.atlas = atlas;
        whims = new Whims(question, seed);
        pools = new ArrayList<>(atlas.pools.values());
    }

    Sortie next(@Nullable Replay<?> guide) {
        return guide != null && guide.ticks() > 0 && whims.chance(0.6) ? hurry(guide) : explore(guide != null);
    }

    private Sortie explore(boolean hasArrived) {
        boolean footed = !atlas.footed.isEmpty() && whims.chance(0.55);
        List<Niche> pool = footed ? atlas.footed : pools.get(whims.below(pools.size()));
        if (whims.chance(0.25)) {
            // In a large level, a few new niches would seldom be among the rivals.
            pool = pool.subList(Math.max(0, pool.size() - NEWEST), pool.size());
        }
        Zone target = question.target();
        ToDoubleFunction<Niche> cost = niche -> niche.picks + niche.earliest.total / 1e9;
        if (target != null && !hasArrived && whims.chance(0.4)) {
            // Each pick makes a niche seem further off, so that a blind alley near the target wears out.
            double wear = question.grid().size() / 16;
            cost = niche -> target.distanceTo(niche.place) + wear * niche.picks;
        } else if (footed && whims.chance(0.6)) {
            cost = niche -> atlas.spot(niche.cell).passes + 2.0 * niche.picks - 8.0 * niche.stage;
        } else if (whims.chance(0.5)) {
            cost = niche -> niche.picks - niche.stage + niche.earliest.total / 1e9;
        }
        Niche niche = pool.get(whims.below(pool.size()));
        for (int rivals = 1 << whims.below(GREEDIEST + 1); rivals > 0; rivals--) {
            Niche rival = pool.get(whims.below(pool.size()));
            niche = cost.applyAsDouble(rival) < cost.applyAsDouble(niche) ? rival : niche;
        }
        Leg speediest = niche.speediest[whims.below(Niche.WAYS)];
        Leg run =
                whims.chance(0.55) ? niche.earliest : speediest != null && whims.chance(0.6) ? speediest : niche.recent;
        Leg origin = run;
        if (whims.chance(Grid.hasFooting(niche.cell) ? 0.1 : 0.5)) {
            for (int back = 1 + whims.below(MOST_VARIED_LEGS); back > 0; back--) {
                origin = origin.before();
            }
        }
        return new Sortie(niche, origin, run.since(origin), -1);
    }

    /** Starts from the niches along the fastest run, and mostly from one in which another run has just gained on it. */
    private Sortie hurry(Replay<?> guide) {
        Sortie best = null;
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (int rivals = 1 << whims.below(GREEDIEST - 1); rivals > 0; rivals--) {
            int tick = whims.below(guide.ticks());
            Niche niche = atlas.niches.get(question.nicheOf(guide.stances().get(tick)));
            if (niche != null) {
                int joinAt = nearestTick(guide, tick, niche);
                double worth = (1.0 + Math.max(0, joinAt - niche.earliest.total)) / (1 + niche.hurries) * (1 + joinAt);
                if (worth > bestWorth) {
                    bestWorth = worth;
                    best = new Sortie(niche, niche.earliest, List.of(), joinAt);
                }
            }
        }
        if (best == null) {
            return explore(true);
        }
        if (whims.chance(0.25) && atlas.fastest != null) {
            // The earliest run may come at a useless angle or speed, while the guide's own is known to lead on.
            Leg own = atlas.fastest;
            for (int tick = whims.below(guide.ticks()); own.total > tick; ) {
                own = own.before();
            }
            return new Sortie(best.niche(), own, List.of(), own.total);
        }
        return whims.chance(0.15) ? new Sortie(best.niche(), best.origin(), List.of(), -1) : best;
    }

    /** Of the guide's ticks around {@code tick}, the one that is nearest to the niche's earliest run. */
    private static int nearestTick(Replay<?> guide, int tick, Niche niche) {
        int at = tick;
        for (int step = -1; step <= 1; step += 2) {
            while (guide.placeAt(at + step).distanceTo(niche.place)
                    < guide.placeAt(at).distanceTo(niche.place)) {
                at += step;
            }
        }
        return at;
    }
}
