package dev.footwork.search.strategy;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import dev.footwork.search.Checkpoint;
import dev.footwork.search.Limits;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A search that goes far by leaving most sequences out, and so proves nothing. It works in rounds. A round depends only
 * on the seed and the rounds before it, and counts wholly or not at all. So the answer is the same on any number of
 * threads, and a search that is saved between two rounds goes on as if it had never paused.
 */
public abstract sealed class DeepSearch permits Beam, Scattershot, Climb {
    private static final int FORMAT = 0x46574431; // "FWD1": the last byte is the version.
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    /**
     * A run and what its space made of its end.
     *
     * @param value its merit if it is {@code solved}, and otherwise its score
     */
    public record Find(Trail trail, boolean solved, double value) {
        /** A solution beats a miss, then the higher value wins, and then the shorter run. */
        public boolean beats(Find other) {
            return !other.holdsAgainst(solved, value, trail.length());
        }

        boolean holdsAgainst(boolean otherSolved, double otherValue, int otherLength) {
            if (solved != otherSolved) {
                return solved;
            }
            return value != otherValue ? value > otherValue : trail.length() <= otherLength;
        }
    }

    private long seed;
    private int rounds;
    private long ticks;
    private @Nullable Find best;

    DeepSearch(long seed) {
        this.seed = seed;
    }

    /**
     * Plays one round. Returns false, with nothing changed, if the search is over, is stopped, or would pass the budget.
     */
    public abstract boolean round(Crew crew, Limits limits);

    /** Plays rounds for as long as {@link #round} does, or until there is a solution if that is all that is wanted. */
    public final Optional<Find> run(Crew crew, Enumeration.Until until, Limits limits) {
        return run(limits, () -> !(until == Enumeration.Until.FIRST_SOLUTION && isSolved()) && round(crew, limits));
    }

    /**
     * Calls {@code round} until it returns false, as one part of the limits' {@link Checkpoint}. Of a search that has
     * ended, the checkpoint keeps only the best find and the counts.
     */
    public final Optional<Find> run(Limits limits, BooleanSupplier round) {
        Checkpoint.Part part = limits.nextPart().orElse(null);
        Snapshot saved = part == null ? null : part.saved().orElse(null);
        if (saved != null && saved.getBoolean()) {
            readOutcome(saved);
            return best();
        }
        if (saved != null) {
            readState(saved);
        }
        while (round.getAsBoolean()) {
            if (part != null) {
                part.offer(out -> writePart(out, false));
            }
        }
        if (part != null) {
            part.keep(out -> writePart(out, !limits.isStopped()));
        }
        return best();
    }

    /** The best solution so far, or else the run with the highest score. Empty before the first round. */
    public final Optional<Find> best() {
        return Optional.ofNullable(best);
    }

    public final boolean isSolved() {
        return best != null && best.solved();
    }

    public final int rounds() {
        return rounds;
    }

    /** The ticks that one thread simulates for the rounds so far. Further threads repeat a few, which do not count. */
    public final long ticks() {
        return ticks;
    }

    /** Appends all that later rounds depend on, apart from the space and the sizes given to the constructor. */
    public final void writeState(Snapshot out) {
        writeOutcome(out);
        writeOwn(out);
    }

    private void writePart(Snapshot out, boolean hasEnded) {
        out.putBoolean(hasEnded);
        writeOutcome(out);
        if (!hasEnded) {
            writeOwn(out);
        }
    }

    private void writeOutcome(Snapshot out) {
        out.putInt(FORMAT);
        out.putInt(kind());
        out.putLong(seed);
        out.putInt(rounds);
        out.putLong(ticks);
        Trail.writeAll(best == null ? List.of() : List.of(best.trail()), out);
        if (best != null) {
            out.putBoolean(best.solved());
            out.putDouble(best.value());
        }
    }

    /**
     * Takes over what {@link #writeState} wrote.
     *
     * @throws BadInputException if it is not the state of this kind of search
     */
    public final void readState(Snapshot in) {
        readOutcome(in);
        readOwn(in);
    }

    private void readOutcome(Snapshot in) {
        if (in.getInt() != FORMAT || in.getInt() != kind()) {
            throw new BadInputException("saved search", "it is of another strategy, or not of version 1");
        }
        seed = in.getLong();
        rounds = in.getInt();
        ticks = in.getLong();
        List<Trail> trails = Trail.readAll(in);
        best = trails.isEmpty() ? null : new Find(trails.get(0), in.getBoolean(), in.getDouble());
    }

    abstract char kind();

    abstract void writeOwn(Snapshot out);

    abstract void readOwn(Snapshot in);

    /** The seed of one task of the coming round. */
    final long seedFor(int task) {
        return mix(mix(mix(seed) + rounds) + task);
    }

    /** {@code Random} is the one generator whose numbers every JVM must agree on. */
    final Random randomFor(int task) {
        return new Random(seedFor(task));
    }

    /** Counts a round, if the budget has room for it. */
    final boolean pay(long roundTicks, Limits limits) {
        if (roundTicks > limits.budget() - ticks) {
            return false;
        }
        ticks += roundTicks;
        rounds++;
        return true;
    }

    final boolean isRecord(boolean solved, double value, int length) {
        return best == null || !best.holdsAgainst(solved, value, length);
    }

    final void setBest(Find find) {
        best = find;
    }

    static int requirePositive(String name, int value) {
        if (value < 1) {
            throw new IllegalArgumentException(name + " must be at least 1, but is " + value);
        }
        return value;
    }

    /** Seeds that differ by one would give {@code Random} nearly the same first numbers. */
    private static long mix(long value) {
        long mixed = (value + 1) * GOLDEN;
        mixed = (mixed ^ mixed >>> 32) * GOLDEN;
        return mixed ^ mixed >>> 29;
    }
}
