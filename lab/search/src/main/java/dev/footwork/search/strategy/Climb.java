package dev.footwork.search.strategy;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import dev.footwork.search.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Hill climbing, to polish a run. A round tries small changes to the present run and goes on from the best of them, even
 * if that is a little worse. After some rounds without a record it returns to the best run. A run is judged by its best
 * solution on the way, or else by its score at the end, and it never grows. The search is never over.
 */
public final class Climb extends DeepSearch {
    private static final int TRIES_PER_ROUND = 32;
    private static final int ROUNDS_ASTRAY = 8;

    private record Try(Find find, int played) {}

    private Trail present;
    private int roundsAstray;

    /** Starts from a run of at least one move. */
    public Climb(Trail run, long seed) {
        super(seed);
        requirePositive("the run's length", run.length());
        present = run;
    }

    @Override
    public boolean round(Crew crew, Limits limits) {
        long[] moves = present.moves();
        List<Try> tries = crew.runAll(
                rounds() == 0 ? 1 : TRIES_PER_ROUND,
                limits,
                (index, cursor) -> tryChange(cursor.goTo(Trail.START), moves.clone(), randomFor(index)));
        if (tries.isEmpty() || !pay(tries.stream().mapToLong(Try::played).sum() * crew.ticksPerMove(), limits)) {
            return false;
        }
        Find next = tries.get(0).find();
        for (Try other : tries) {
            next = other.find().beats(next) ? other.find() : next;
        }
        if (isRecord(next.solved(), next.value(), next.trail().length())) {
            setBest(next);
            roundsAstray = 0;
        } else if (++roundsAstray % ROUNDS_ASTRAY == 0) {
            next = best().orElseThrow();
        }
        present = next.trail();
        return true;
    }

    /** Changes a stretch: varies each move, holds one varied move, or drops a move so that the rest comes earlier. */
    private Try tryChange(Space space, long[] moves, Random random) {
        int from = rounds() == 0 ? moves.length : random.nextInt(moves.length);
        int to = from + 1 + random.nextInt(1 + random.nextInt(moves.length));
        int kind = random.nextInt(4);
        if (kind == 0 && from < moves.length) {
            System.arraycopy(moves, from + 1, moves, from, moves.length - from - 1);
        }
        int played = 0;
        int solvedAt = 0;
        double merit = Double.NEGATIVE_INFINITY;
        while (played < moves.length && !space.isDeadEnd()) {
            if (kind != 0 && played == from) {
                moves[from] =
                        random.nextInt(4) == 0 ? Shot.anyProposed(space, random) : space.vary(moves[from], random);
            } else if (kind > 1 && played > from && played < to) {
                moves[played] = kind == 2 ? moves[from] : space.vary(moves[played], random);
            }
            space.play(moves[played++]);
            if (space.isSolved() && (solvedAt == 0 || space.merit() > merit)) {
                solvedAt = played;
                merit = space.merit();
            }
        }
        Find find = solvedAt > 0
                ? new Find(Trail.of(Arrays.copyOf(moves, solvedAt)), true, merit)
                : new Find(Trail.of(moves), false, space.score());
        Shot.undo(space, played);
        return new Try(find, played);
    }

    @Override
    char kind() {
        return 'C';
    }

    @Override
    void writeOwn(Snapshot out) {
        Trail.writeAll(List.of(present), out);
        out.putInt(roundsAstray);
    }

    @Override
    void readOwn(Snapshot in) {
        List<Trail> trails = Trail.readAll(in);
        if (trails.size() != 1 || trails.get(0).length() == 0) {
            throw new BadInputException("saved search", "it holds no run to climb from");
        }
        present = trails.get(0);
        roundsAstray = in.getInt();
    }
}
