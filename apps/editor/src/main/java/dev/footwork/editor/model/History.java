package dev.footwork.editor.model;

import dev.footwork.doom.demo.Demo;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Undo and redo. A step keeps only the bytes that changed, so that long demos can have long histories. */
final class History {
    private static final long MOST_BYTES = 32 << 20;

    /** The way back to a draft: the demo's bytes between a kept head and a kept tail were {@code middle}. */
    private static final class Step {
        private final int head;
        private final int tail;
        private final byte[] middle;
        private final List<Marker> markers;
        private final Selection selection;

        Step(Draft from, Draft to) {
            byte[] now = from.demo().toBytes();
            byte[] then = to.demo().toBytes();
            int shorter = Math.min(now.length, then.length);
            int mismatch = Arrays.mismatch(now, then);
            head = mismatch < 0 ? shorter : mismatch;
            int same = 0;
            while (head + same < shorter && now[now.length - 1 - same] == then[then.length - 1 - same]) {
                same++;
            }
            tail = same;
            middle = Arrays.copyOfRange(then, head, then.length - tail);
            markers = to.markers();
            selection = to.selection();
        }

        Draft takenFrom(Draft from) {
            byte[] now = from.demo().toBytes();
            byte[] then = Arrays.copyOf(now, head + middle.length + tail);
            System.arraycopy(middle, 0, then, head, middle.length);
            System.arraycopy(now, now.length - tail, then, head + middle.length, tail);
            return new Draft(Demo.read("undo", then, warning -> {}), markers, selection);
        }
    }

    private final Deque<Step> back = new ArrayDeque<>();
    private final Deque<Step> forward = new ArrayDeque<>();

    void record(Draft before, Draft after) {
        forward.clear();
        back.push(new Step(after, before));
        long bytes = back.stream().mapToLong(step -> step.middle.length).sum();
        while (bytes > MOST_BYTES && back.size() > 1) {
            bytes -= back.removeLast().middle.length;
        }
    }

    Optional<Draft> undo(Draft present) {
        return move(present, back, forward);
    }

    Optional<Draft> redo(Draft present) {
        return move(present, forward, back);
    }

    private static Optional<Draft> move(Draft present, Deque<Step> from, Deque<Step> to) {
        if (from.isEmpty()) {
            return Optional.empty();
        }
        Draft draft = from.pop().takenFrom(present);
        to.push(new Step(draft, present));
        return Optional.of(draft);
    }
}
