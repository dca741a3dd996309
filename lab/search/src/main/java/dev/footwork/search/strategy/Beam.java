package dev.footwork.search.strategy;

import dev.footwork.core.Snapshot;
import dev.footwork.search.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * Breadth first with a cap. A round plays every proposed move from every kept state, and keeps one state of each cell.
 * Of those it keeps the best by score, with a third of the room set aside for niches that would die out. Its first
 * solution is the shortest that it can find. It is over when every run has come to a dead end.
 */
public final class Beam extends DeepSearch {
    private static final int NICHE_SHARE = 3;

    private record Child(int parent, int order, long move, long cell, long niche, double score) {}

    /** What came of one state: the children that go on, and the best of all of them. */
    private record Brood(List<Child> children, Find best, int tried) {}

    private static final Comparator<Child> IN_TREE =
            Comparator.comparingInt(Child::parent).thenComparingInt(Child::order);
    private static final Comparator<Child> BEST_FIRST =
            Comparator.comparingDouble(Child::score).reversed().thenComparing(IN_TREE);

    private final int width;
    /** In the order of their tree, so that the way from one to the next is short. */
    private List<Trail> front = List.of(Trail.START);

    /** @param width the most states kept */
    public Beam(int width, long seed) {
        super(seed);
        this.width = requirePositive("width", width);
    }

    public boolean isOver() {
        return front.isEmpty();
    }

    @Override
    public boolean round(Crew crew, Limits limits) {
        List<Brood> broods = crew.runAll(front.size(), limits, this::breed);
        if (broods.isEmpty() || !pay(movesFor(broods) * crew.ticksPerMove(), limits)) {
            return false;
        }
        Map<Long, Child> byCell = new HashMap<>();
        for (Brood brood : broods) {
            Find find = brood.best();
            if (isRecord(find.solved(), find.value(), find.trail().length())) {
                setBest(find);
            }
            for (Child child : brood.children()) {
                byCell.merge(child.cell(), child, (old, next) -> next.score() > old.score() ? next : old);
            }
        }
        List<Trail> parents = front;
        front = select(new ArrayList<>(byCell.values())).stream()
                .sorted(IN_TREE)
                .map(child -> parents.get(child.parent()).then(child.move()))
                .toList();
        return true;
    }

    private Brood breed(int parent, Cursor cursor) {
        Trail trail = front.get(parent);
        Space space = cursor.goTo(trail);
        LongStream.Builder proposed = LongStream.builder();
        space.propose(randomFor(parent), proposed);
        long[] moves = proposed.build().toArray();
        List<Child> children = new ArrayList<>(moves.length);
        var best = new Find(trail, false, Double.NEGATIVE_INFINITY);
        for (long move : moves) {
            space.play(move);
            boolean solved = space.isSolved();
            double score = space.score();
            double value = solved ? space.merit() : score;
            if (!best.holdsAgainst(solved, value, trail.length() + 1)) {
                best = new Find(trail.then(move), solved, value);
            }
            if (!space.isDeadEnd()) {
                children.add(new Child(parent, children.size(), move, space.cell(), space.niche(), score));
            }
            space.undo();
        }
        return new Brood(children, best, moves.length);
    }

    private long movesFor(List<Brood> broods) {
        long moves = 0;
        for (int i = 0; i < broods.size(); i++) {
            Trail trail = front.get(i);
            Trail previous = front.get(Math.floorMod(i - 1, front.size()));
            moves += broods.get(i).tried() + trail.length() - trail.sharedLength(previous);
        }
        return moves;
    }

    private List<Child> select(List<Child> children) {
        if (children.size() <= width) {
            return children;
        }
        children.sort(BEST_FIRST);
        List<Child> kept = new ArrayList<>(width);
        List<Child> passedOver = new ArrayList<>();
        Set<Long> niches = new HashSet<>();
        for (int i = 0; i < children.size() && kept.size() < width; i++) {
            Child child = children.get(i);
            boolean isFirstOfNiche = niches.add(child.niche());
            (isFirstOfNiche || i < width - width / NICHE_SHARE ? kept : passedOver).add(child);
        }
        kept.addAll(passedOver.subList(0, width - kept.size()));
        return kept;
    }

    @Override
    char kind() {
        return 'B';
    }

    @Override
    void writeOwn(Snapshot out) {
        Trail.writeAll(front, out);
    }

    @Override
    void readOwn(Snapshot in) {
        front = Trail.readAll(in);
    }
}
