package dev.footwork.search.strategy;

import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.LongConsumer;

/** The pencil game: a move changes each speed by at most one, and the car must round a wall and park behind it. */
final class Racetrack extends SimulationSpace<Integer> {
    private static final int SIDE = 24;
    private static final int MOST_MOVES = 60;

    private final int[] car;

    Racetrack() {
        this(new int[] {2, 2, 0, 0});
    }

    private Racetrack(int[] car) {
        super(new Car(car));
        this.car = car;
    }

    /** By plain breadth-first search over all states. */
    static int fewestMoves() {
        var seen = new HashSet<Long>();
        var queue = new ArrayDeque<>(List.of(new int[] {2, 2, 0, 0, 0}));
        while (true) {
            int[] from = queue.remove();
            for (int move = 0; move < 9; move++) {
                int[] to = from.clone();
                var track = new Racetrack(to);
                track.play(move);
                to[4]++;
                if (track.isSolved()) {
                    return to[4];
                }
                if (!track.isDeadEnd() && seen.add(track.cell())) {
                    queue.add(to);
                }
            }
        }
    }

    @Override
    protected Integer input(long move, int tick) {
        return (int) move;
    }

    @Override
    public void propose(Random random, LongConsumer moves) {
        for (int move = 0; move < 9; move++) {
            moves.accept(move);
        }
    }

    @Override
    public long vary(long move, Random random) {
        return random.nextInt(9);
    }

    @Override
    public long cell() {
        return ((car[0] * 64L + car[1]) * 64 + car[2]) * 64 + car[3];
    }

    @Override
    public long niche() {
        return car[0] / 2 * 64L + car[1] / 2;
    }

    /** Closeness alone, which leads into the wall. */
    @Override
    public double score() {
        return -Math.abs(car[0] - 22) - Math.abs(car[1] - 2);
    }

    @Override
    public boolean isSolved() {
        return score() == 0 && car[2] == 0 && car[3] == 0;
    }

    @Override
    public boolean isDeadEnd() {
        boolean inWall = car[0] > 8 && car[0] < 16 && car[1] < 16;
        return inWall || Math.min(car[0], car[1]) < 0 || Math.max(car[0], car[1]) > SIDE || played() >= MOST_MOVES;
    }

    private static final class Car implements Simulation<Integer> {
        private final int[] state;

        Car(int[] state) {
            this.state = state;
        }

        @Override
        public void step(Integer input) {
            state[2] += input % 3 - 1;
            state[3] += input / 3 - 1;
            state[0] += state[2];
            state[1] += state[3];
        }

        @Override
        public void writeState(Snapshot out) {
            out.putInts(state, 0, 4);
        }

        @Override
        public void readState(Snapshot in) {
            in.getInts(state, 0, 4);
        }

        @Override
        public List<String> valueNames() {
            return List.of();
        }

        @Override
        public DoubleSupplier value(String name) {
            throw new IllegalArgumentException(name);
        }
    }
}
