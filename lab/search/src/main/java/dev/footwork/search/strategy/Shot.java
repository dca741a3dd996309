package dev.footwork.search.strategy;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;

/** One task of a {@link Scattershot} round: a few bursts of random moves from the end of a run. It can be sent away. */
public final class Shot implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int BURSTS = 8;
    /** A burst changes its move on every step, or as seldom as once in two to the power of this. */
    private static final int STEADIEST = 4;

    private final long[] moves;
    private final long seed;
    private final int longestBurst;

    Shot(Trail trail, long seed, int longestBurst) {
        moves = trail.moves();
        this.seed = seed;
        this.longestBurst = longestBurst;
    }

    /** What a shot met, move by move. */
    public static final class Hits implements Serializable {
        private static final long serialVersionUID = 1;

        static final int BEGINS_BURST = 1;
        static final int SOLVED = 2;
        static final int DEAD_END = 4;

        long ticks;
        int count;
        long[] moves;
        long[] cells;
        double[] scores;
        double[] merits;
        byte[] flags;

        private Hits(int room) {
            moves = new long[room];
            cells = new long[room];
            scores = new double[room];
            merits = new double[room];
            flags = new byte[room];
        }

        private void add(long move, boolean beginsBurst, Space space) {
            boolean solved = space.isSolved();
            moves[count] = move;
            cells[count] = space.cell();
            scores[count] = space.score();
            merits[count] = solved ? space.merit() : 0;
            flags[count++] = (byte)
                    ((beginsBurst ? BEGINS_BURST : 0) | (solved ? SOLVED : 0) | (space.isDeadEnd() ? DEAD_END : 0));
        }

        boolean has(int index, int flag) {
            return (flags[index] & flag) != 0;
        }
    }

    /** Plays the shot in a space that stands at its start, and leaves the space there. */
    public Hits fire(Space space) {
        Arrays.stream(moves).forEach(space::play);
        var random = new Random(seed);
        var hits = new Hits(BURSTS * longestBurst);
        for (int burst = 0; burst < BURSTS; burst++) {
            burst(space, random, hits);
        }
        undo(space, moves.length);
        hits.ticks = ((long) moves.length + hits.count) * space.ticksPerMove();
        return hits;
    }

    private void burst(Space space, Random random, Hits hits) {
        int length = 1 + random.nextInt(longestBurst);
        int steadiness = 1 << random.nextInt(STEADIEST + 1);
        long move = moves.length == 0 ? anyProposed(space, random) : moves[moves.length - 1];
        int played = 0;
        for (; played < length && !space.isDeadEnd(); played++) {
            if (played == 0 || random.nextInt(steadiness) == 0) {
                move = random.nextInt(3) == 0 ? anyProposed(space, random) : space.vary(move, random);
            }
            space.play(move);
            hits.add(move, played == 0, space);
        }
        undo(space, played);
    }

    static long anyProposed(Space space, Random random) {
        LongStream.Builder proposed = LongStream.builder();
        space.propose(random, proposed);
        long[] all = proposed.build().toArray();
        return all[random.nextInt(all.length)];
    }

    static void undo(Space space, int moves) {
        for (int i = 0; i < moves; i++) {
            space.undo();
        }
    }
}
