package dev.footwork.search.strategy;

import dev.footwork.core.Snapshot;
import dev.footwork.search.Limits;
import dev.footwork.search.strategy.Shot.Hits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Finds unknown routes. It keeps the shortest run to each cell; a round picks cells, plays random bursts from them, and
 * files every new or better cell. Picks favour cells that score well and cells that were seldom picked. It is never
 * over. To play a round elsewhere, call {@link #aim}, {@link Shot#fire} each shot, and {@link #file} the hits.
 */
public final class Scattershot extends DeepSearch {
    /** A pick is the best of up to two to the power of this many cells. */
    private static final int GREEDIEST = 7;

    /** The run that is kept for a cell, and how often it was picked. */
    private static final class Entry {
        final long cell;
        Trail trail;
        double score;
        int picks;

        Entry(long cell, Trail trail, double score) {
            this.cell = cell;
            this.trail = trail;
            this.score = score;
        }
    }

    private final int mostCells;
    private final int shotsPerRound;
    private final int longestBurst;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Long, Entry> byCell = new HashMap<>();

    /**
     * @param mostCells beyond this, the quarter of the cells that were picked most are forgotten
     * @param longestBurst in moves
     */
    public Scattershot(int mostCells, int shotsPerRound, int longestBurst, long seed) {
        super(seed);
        this.mostCells = requirePositive("mostCells", mostCells);
        this.shotsPerRound = requirePositive("shotsPerRound", shotsPerRound);
        this.longestBurst = requirePositive("longestBurst", longestBurst);
    }

    /** The shortest run to each cell that is kept. Dead ends are not. */
    public List<Trail> trails() {
        return entries.stream().map(entry -> entry.trail).toList();
    }

    @Override
    public boolean round(Crew crew, Limits limits) {
        List<Shot> shots = aim();
        List<Hits> hits = crew.runAll(
                shots.size(), limits, (index, cursor) -> shots.get(index).fire(cursor.goTo(Trail.START)));
        return !hits.isEmpty() && file(hits, limits);
    }

    /** The same round, played on a cluster in its sites' space with this number. */
    public boolean round(Cluster cluster, int space, Limits limits) {
        List<Hits> hits = cluster.runAll(
                aim().stream().map(shot -> new Firing(shot, space)).toList(), limits);
        return !hits.isEmpty() && file(hits, limits);
    }

    private record Firing(Shot shot, int space) implements Cluster.Errand<Hits> {
        @Override
        public Hits run(Cluster.Site site) {
            return shot.fire(site.space(space));
        }
    }

    /** The shots of the coming round. This changes nothing. */
    public List<Shot> aim() {
        List<Shot> shots = new ArrayList<>();
        for (Entry entry : pick()) {
            shots.add(new Shot(entry.trail, seedFor(shots.size()), longestBurst));
        }
        return shots;
    }

    /** Ends a round with the hits of its shots, in their order. Returns false, and files none, past the budget. */
    public boolean file(List<Hits> hits, Limits limits) {
        if (hits.size() != shotsPerRound) {
            throw new IllegalArgumentException("a round has " + shotsPerRound + " shots, not " + hits.size());
        }
        List<Entry> picked = pick();
        if (!pay(hits.stream().mapToLong(one -> one.ticks).sum(), limits)) {
            return false;
        }
        List<Trail> origins = picked.stream().map(entry -> entry.trail).toList();
        picked.forEach(entry -> entry.picks++);
        for (int shot = 0; shot < shotsPerRound; shot++) {
            file(origins.get(shot), hits.get(shot));
        }
        while (entries.size() > mostCells) {
            forgetMostPicked();
        }
        return true;
    }

    private List<Entry> pick() {
        Random random = randomFor(-1);
        List<Entry> picked = new ArrayList<>();
        while (picked.size() < shotsPerRound) {
            boolean isFresh = entries.isEmpty() || picked.isEmpty();
            picked.add(isFresh ? new Entry(0, Trail.START, 0) : tournament(random));
        }
        return picked;
    }

    private Entry tournament(Random random) {
        boolean byScore = random.nextBoolean();
        Entry winner = entries.get(random.nextInt(entries.size()));
        for (int rivals = 1 << random.nextInt(byScore ? GREEDIEST + 1 : 3); rivals > 0; rivals--) {
            Entry rival = entries.get(random.nextInt(entries.size()));
            winner = (byScore ? rival.score > winner.score : rival.picks < winner.picks) ? rival : winner;
        }
        return winner;
    }

    private void file(Trail origin, Hits hits) {
        Trail trail = origin;
        for (int i = 0; i < hits.count; i++) {
            trail = (hits.has(i, Hits.BEGINS_BURST) ? origin : trail).then(hits.moves[i]);
            boolean solved = hits.has(i, Hits.SOLVED);
            double value = solved ? hits.merits[i] : hits.scores[i];
            if (isRecord(solved, value, trail.length())) {
                setBest(new Find(trail, solved, value));
            }
            if (!hits.has(i, Hits.DEAD_END)) {
                offer(hits.cells[i], trail, hits.scores[i]);
            }
        }
    }

    private void offer(long cell, Trail trail, double score) {
        Entry old = byCell.get(cell);
        if (old == null) {
            add(new Entry(cell, trail, score));
        } else if (trail.length() < old.trail.length() || (trail.length() == old.trail.length() && score > old.score)) {
            old.trail = trail;
            old.score = score;
            old.picks = 0;
        }
    }

    private void add(Entry entry) {
        entries.add(entry);
        byCell.put(entry.cell, entry);
    }

    private void forgetMostPicked() {
        entries.sort(Comparator.<Entry>comparingInt(entry -> entry.picks).thenComparingDouble(entry -> -entry.score));
        List<Entry> forgotten = entries.subList(entries.size() - Math.max(1, entries.size() / 4), entries.size());
        forgotten.forEach(entry -> byCell.remove(entry.cell));
        forgotten.clear();
    }

    @Override
    char kind() {
        return 'S';
    }

    @Override
    void writeOwn(Snapshot out) {
        Trail.writeAll(trails(), out);
        for (Entry entry : entries) {
            out.putLong(entry.cell);
            out.putDouble(entry.score);
            out.putInt(entry.picks);
        }
    }

    @Override
    void readOwn(Snapshot in) {
        entries.clear();
        byCell.clear();
        for (Trail trail : Trail.readAll(in)) {
            var entry = new Entry(in.getLong(), trail, in.getDouble());
            entry.picks = in.getInt();
            add(entry);
        }
    }
}
