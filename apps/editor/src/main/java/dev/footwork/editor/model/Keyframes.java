package dev.footwork.editor.model;

import dev.footwork.core.Snapshot;
import dev.footwork.doom.play.Game;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Saved states at even steps of tics, so that any tic is a short replay away. */
final class Keyframes {
    /** A restore and this many tics cost well under 500 tics. */
    static final int CLOSEST = 200;

    private final NavigableMap<Integer, byte[]> states = new TreeMap<>();
    private final Snapshot scratch = new Snapshot();
    private final long mostBytes;
    private long bytes;
    private int step = CLOSEST;

    /** Beyond {@code mostBytes}, every other state is dropped: jumps get slower, and the editor stays alive. */
    Keyframes(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Keeps the game's state if its tic is one of the steps. */
    void offer(Game game) {
        if (game.tic() % step != 0 || states.containsKey(game.tic())) {
            return;
        }
        scratch.clear();
        game.writeState(scratch);
        byte[] state = scratch.toBytes();
        states.put(game.tic(), state);
        bytes += state.length;
        if (bytes > mostBytes && states.size() > 2) {
            step *= 2;
            states.keySet().removeIf(tic -> tic % step != 0);
            recount();
        }
    }

    /** The last tic with a saved state, up to {@code tic}. */
    int atOrBefore(int tic) {
        return Objects.requireNonNull(states.floorKey(tic));
    }

    /** Puts the game at {@link #atOrBefore}. */
    void restore(int tic, Game game) {
        game.readState(Snapshot.fromBytes(Objects.requireNonNull(states.get(atOrBefore(tic)))));
    }

    void dropAfter(int tic) {
        states.tailMap(tic, false).clear();
        recount();
    }

    private void recount() {
        bytes = states.values().stream().mapToLong(state -> state.length).sum();
    }
}
