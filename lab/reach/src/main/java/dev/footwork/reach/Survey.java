package dev.footwork.reach;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import dev.footwork.reach.Planner.Sortie;
import dev.footwork.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The search. A round picks kept runs, makes tries from their ends, and files what is new. It depends only on the seed
 * and the rounds before it, and counts wholly or not at all. So the answer is the same on any number of threads, and
 * after a pause.
 */
final class Survey<I> {
    private static final int SORTIES = 24;
    private static final int TRIES = 4;
    /** A survey is not settled before it has played this many seconds for each niche with footing, and in all. */
    private static final double SECONDS_PER_NICHE = 15;

    private static final double LEAST_SECONDS = 10_000;

    private record Return(Haul haul, Bookmarks.Mark origin) {}

    private final Question question;
    private final Team<I> team;
    private final Bookmarks bookmarks;
    private final byte[] startState;
    private Atlas atlas;
    private @Nullable Replay<I> guide;
    private int rounds;
    private long ticks;
    /** When a new foothold or a clearly faster run was last found, and the count and the time that it brought. */
    private long newsAt;

    private int knownNiches;
    private int knownTime = Integer.MAX_VALUE;

    /** The team's players are at the start. */
    Survey(Question question, Team<I> team) {
        this.question = question;
        this.team = team;
        startState = team.run(driver -> driver.save().toBytes());
        bookmarks = new Bookmarks(startState);
        atlas = new Atlas(question);
        Stance start = team.run(Driver::stance);
        if (question.endingOf(start) != Question.Ending.NONE) {
            throw new BadInputException("the start", "is outside the level, or in a forbidden zone");
        }
        atlas.file(new Atlas.Sighting(start, Leg.START));
        atlas.fastest = question.isMet(start) ? Leg.START : null;
    }

    Atlas atlas() {
        return atlas;
    }

    long ticks() {
        return ticks;
    }

    boolean hasCome(Reach.Until until) {
        return switch (until) {
            case FIRST_ARRIVAL -> atlas.fastest != null;
            case SETTLED -> isSettled();
            case LIMITS -> false;
        };
    }

    private boolean isSettled() {
        double seconds = ticks / question.physique().ticksPerSecond();
        return (question.target() == null || atlas.fastest != null)
                && ticks > 2 * newsAt
                && seconds > Math.max(LEAST_SECONDS, SECONDS_PER_NICHE * atlas.footed.size());
    }

    /** Plays one round. Returns false, with nothing changed, if it is stopped or would pass the budget. */
    boolean round(Limits limits) {
        if (limits.isStopped()) {
            return false;
        }
        refreshGuide();
        var planner = new Planner(question, atlas, question.seedFor(rounds, -1));
        List<Sortie> sorties = new ArrayList<>();
        List<Function<Driver<I>, Return>> tasks = new ArrayList<>();
        while (sorties.size() < SORTIES) {
            Sortie sortie = planner.next(guide);
            Bookmarks.Mark mark = bookmarks.before(sortie.origin());
            var whims = new Whims(question, question.seedFor(rounds, sorties.size()));
            sorties.add(sortie);
            tasks.add(driver -> play(sortie, mark, whims, driver));
        }
        List<Return> returns = team.runAll(tasks);
        // A sortie costs at least a tick, so that every budget ends.
        long cost =
                returns.stream().mapToLong(one -> Math.max(1, one.haul().ticks)).sum();
        if (cost > limits.budget() - ticks) {
            return false;
        }
        sorties.forEach(this::count);
        for (Return one : returns) {
            one.haul().fileIn(atlas);
            bookmarks.add(one.origin());
        }
        rounds++;
        ticks += cost;
        noteNews();
        return true;
    }

    private void refreshGuide() {
        Leg fastest = atlas.fastest;
        if (fastest != null && (guide == null || guide.ticks() != fastest.total)) {
            guide = team.run(driver -> {
                driver.restore(Snapshot.fromBytes(startState));
                return Replay.of(fastest, driver);
            });
        }
    }

    private Return play(Sortie sortie, Bookmarks.Mark mark, Whims whims, Driver<I> driver) {
        driver.restore(Snapshot.fromBytes(mark.state()));
        driver.play(sortie.origin(), mark.run());
        Snapshot origin = driver.save();
        var scout = new Scout(question, atlas, driver, sortie.origin(), origin);
        var tactics = new Tactics(scout, whims, question.physique());
        for (int i = 0; i < TRIES; i++) {
            if (guide != null && sortie.guideTick() >= 0) {
                new Chase(scout, whims, question.physique(), guide).run(sortie.guideTick());
            } else if (sortie.legs().isEmpty()) {
                tactics.wander();
            } else {
                tactics.vary(sortie.legs());
            }
        }
        return new Return(scout.haul, new Bookmarks.Mark(sortie.origin(), origin.toBytes()));
    }

    private void count(Sortie sortie) {
        if (sortie.guideTick() >= 0) {
            sortie.niche().hurries++;
            return;
        }
        sortie.niche().picks++;
        Spot spot = atlas.spots.get(sortie.niche().cell);
        if (spot != null && sortie.legs().isEmpty()) {
            spot.tries += TRIES;
        }
    }

    private void noteNews() {
        int time = atlas.fastest == null ? Integer.MAX_VALUE : atlas.fastest.total;
        if (atlas.footed.size() > knownNiches * 1.01 || time < knownTime * 0.99) {
            newsAt = ticks;
            knownNiches = atlas.footed.size();
            knownTime = time;
        }
    }

    /** Appends all that later rounds depend on. */
    void writeState(Snapshot out) {
        out.putInt(rounds);
        out.putLong(ticks);
        out.putLong(newsAt);
        out.putInt(knownNiches);
        out.putInt(knownTime);
        AtlasWriter.write(atlas, out);
    }

    void readState(Snapshot in) {
        rounds = in.getInt();
        ticks = in.getLong();
        newsAt = in.getLong();
        knownNiches = in.getInt();
        knownTime = in.getInt();
        atlas = AtlasReader.read(question, in);
        guide = null;
    }
}
