package dev.footwork.search.strategy;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sequence of moves from the start. Trails share their beginnings, so one more costs a few bytes. Immutable. */
public final class Trail {
    /** No move yet. */
    public static final Trail START = new Trail(null, 0);

    private final @Nullable Trail before;
    private final long move;
    private final int length;

    private Trail(@Nullable Trail before, long move) {
        this.before = before;
        this.move = move;
        length = before == null ? 0 : before.length + 1;
    }

    public static Trail of(long... moves) {
        Trail trail = START;
        for (long move : moves) {
            trail = trail.then(move);
        }
        return trail;
    }

    public Trail then(long next) {
        return new Trail(this, next);
    }

    public int length() {
        return length;
    }

    public long[] moves() {
        long[] moves = new long[length];
        for (Trail at = this; at.length > 0; at = at.before()) {
            moves[at.length - 1] = at.move;
        }
        return moves;
    }

    long lastMove() {
        return move;
    }

    Trail before() {
        return before == null ? this : before;
    }

    /** The number of first moves that two trails have in common. */
    int sharedLength(Trail other) {
        int shared = Math.min(length, other.length);
        Trail one = cutTo(shared);
        for (Trail two = other.cutTo(shared); one != two; one = one.before(), two = two.before()) {
            shared = one.move == two.move ? shared : one.length - 1;
        }
        return shared;
    }

    Trail cutTo(int moves) {
        Trail at = this;
        while (at.length > moves) {
            at = at.before();
        }
        return at;
    }

    /** Writes trails as one tree, in which a shared beginning stands once. */
    static void writeAll(List<Trail> trails, Snapshot out) {
        var numbers = new IdentityHashMap<Trail, Integer>();
        numbers.put(START, 0);
        Deque<Trail> unwritten = new ArrayDeque<>();
        out.putInt(trails.size());
        for (Trail trail : trails) {
            Trail at = trail;
            for (; !numbers.containsKey(at); at = at.before()) {
                unwritten.push(at);
            }
            out.putInt(numbers.getOrDefault(at, 0));
            out.putInt(unwritten.size());
            while (!unwritten.isEmpty()) {
                out.putLong(unwritten.peek().move);
                numbers.put(unwritten.pop(), numbers.size());
            }
        }
    }

    static List<Trail> readAll(Snapshot in) {
        List<Trail> numbered = new ArrayList<>(List.of(START));
        List<Trail> trails = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            int number = in.getInt();
            if (number < 0 || number >= numbered.size()) {
                throw new BadInputException("saved search", "a run continues one that is not there");
            }
            Trail trail = numbered.get(number);
            for (int moves = in.getInt(); moves > 0; moves--) {
                trail = trail.then(in.getLong());
                numbered.add(trail);
            }
            trails.add(trail);
        }
        return trails;
    }
}
