package dev.footwork.reach;

import dev.footwork.core.Snapshot;
import dev.footwork.reach.internal.Grid;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes tries from the end of one run, and notes what the atlas does not have yet. */
final class Scout {
    /** In body heights a second. */
    private static final double AT_REST = 0.25;

    final Haul haul = new Haul();

    private final Question question;
    private final Atlas atlas;
    private final Driver<?> driver;
    private final Leg origin;
    private final Snapshot originState;

    /** The run is {@link #done}, and then {@link #keys} for {@link #held} ticks. */
    private Leg done;

    private int keys;
    private int held;
    private long foothold;
    private long niche;
    private boolean over;
    private boolean hasArrived;
    private @Nullable Leg brink;

    /** The driver is at the end of {@code origin}. */
    Scout(Question question, Atlas atlas, Driver<?> driver, Leg origin, Snapshot originState) {
        this.question = question;
        this.atlas = atlas;
        this.driver = driver;
        this.origin = origin;
        this.originState = originState;
        done = origin;
    }

    /** Begins a try. */
    void restart() {
        driver.restore(originState);
        done = origin;
        keys = origin.keys;
        held = 0;
        foothold = origin.isStart() && stance().hasFooting() ? question.cellOf(stance()) : origin.foothold;
        niche = question.nicheOf(stance());
        over = false;
        hasArrived = question.isMet(stance());
        brink = null;
    }

    /** Begins a try with the first {@code ticks} of a run that continues the origin. */
    void restart(Leg run, int ticks) {
        restart();
        for (Leg leg : run.since(origin)) {
            hold(leg.keys, Math.min(leg.ticks, ticks - ticks()));
        }
    }

    Stance stance() {
        return driver.stance();
    }

    /** The keys that were held last. */
    int keys() {
        return keys;
    }

    /** The length of the whole run. */
    int ticks() {
        return done.total + held;
    }

    boolean isOver() {
        return over;
    }

    /** The run up to the tick on which this try first went over an edge without jumping. */
    @Nullable
    Leg brink() {
        return brink;
    }

    /** Does nothing once the run is over. */
    void hold(int nextKeys, int ticks) {
        if (nextKeys != keys && ticks > 0 && !over) {
            done = run();
            keys = nextKeys;
            held = 0;
        }
        for (int tick = 0; tick < ticks && !over; tick++) {
            step();
        }
    }

    /** Offers the present state as its niche's recent one, which keeps the origins of tries varied. */
    void offer() {
        if (!over) {
            haul.sightings.add(new Atlas.Sighting(stance(), run()));
        }
    }

    private Leg run() {
        return done.then(keys, held, foothold);
    }

    private void step() {
        boolean walked = stance().hasFooting() && (keys & (Controls.JUMP | Controls.HOP)) == 0;
        driver.step(keys);
        held++;
        haul.ticks++;
        Stance now = stance();
        Question.Ending ending = question.endingOf(now);
        over = ending != Question.Ending.NONE;
        if (now.hasFooting() && !over) {
            standOn(question.cellOf(now));
        } else if (walked && brink == null) {
            brink = run();
        }
        if (!hasArrived && question.isMet(now) && ending != Question.Ending.TRESPASS) {
            haul.arrivals.add(run());
            hasArrived = true;
        }
        switch (ending) {
            case ESCAPE -> note(atlas.escapes, Grid.coarse(foothold), haul.escapes);
            case TRESPASS -> note(atlas.trespasses, question.grid().cell(now.place(), false), haul.trespasses);
            case NONE -> sight(now);
            case QUIET -> {}
        }
    }

    private void note(Map<Long, Leg> known, long cell, List<Haul.Entry> into) {
        Leg earlier = known.get(cell);
        if (earlier == null || ticks() < earlier.total) {
            into.add(new Haul.Entry(cell, run()));
        }
    }

    private void standOn(long cell) {
        if (cell != foothold) {
            haul.links.add(new Haul.Link(foothold, cell));
            foothold = cell;
        } else if (atlas.speedOf(stance()) < AT_REST * question.physique().height()) {
            Spot here = atlas.spots.get(cell);
            if (here == null || !here.rested) {
                haul.rests.add(cell);
            }
        }
    }

    private void sight(Stance now) {
        long key = question.nicheOf(now);
        if (key != niche && atlas.wants(key, now, ticks())) {
            offer();
        }
        niche = key;
    }
}
