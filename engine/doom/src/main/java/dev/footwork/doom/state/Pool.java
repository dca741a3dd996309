package dev.footwork.doom.state;

import dev.footwork.core.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Reusable records, made ahead of need so that a tic allocates nothing. Numbers start at 1, which leaves 0 to mean
 * "none" in the words that refer to them.
 */
public final class Pool<T extends Cells> {
    private static final int HANDED_OUT = 0;
    private static final int FREE_COUNT = 1;

    private final IntFunction<T> factory;
    private final List<T> records = new ArrayList<>();
    private final Cells counts;
    private final Cells free;

    /** The pool grows past {@code capacity} when it must: the game has no limits. */
    public Pool(Journal journal, int capacity, IntFunction<T> factory) {
        this.factory = factory;
        this.counts = new Cells(journal, 2);
        this.free = new Cells(journal, capacity);
        makeUpTo(capacity);
    }

    public T get(int number) {
        return records.get(number - 1);
    }

    /** The highest number that was ever handed out. */
    public int highest() {
        return counts.get(HANDED_OUT);
    }

    /** A record whose words are all 0. */
    public T take() {
        T record;
        if (counts.isSet(FREE_COUNT)) {
            counts.add(FREE_COUNT, -1);
            record = get(free.get(counts.get(FREE_COUNT)));
        } else {
            counts.add(HANDED_OUT, 1);
            makeUpTo(highest());
            record = get(highest());
        }
        record.clear(0, record.size());
        return record;
    }

    public void release(int number) {
        free.reserve(highest());
        free.set(counts.get(FREE_COUNT), number);
        counts.add(FREE_COUNT, 1);
    }

    public void write(Snapshot out) {
        counts.write(out);
        free.write(out, counts.get(FREE_COUNT));
        for (int number = 1; number <= highest(); number++) {
            get(number).write(out);
        }
    }

    public void read(Snapshot in) {
        counts.read(in);
        free.read(in, counts.get(FREE_COUNT));
        for (int number = 1; number <= highest(); number++) {
            makeUpTo(number);
            get(number).read(in);
        }
    }

    private void makeUpTo(int count) {
        while (records.size() < count) {
            records.add(factory.apply(records.size() + 1));
        }
    }
}
