package dev.footwork.motion.collision;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Removed colliders that a saved state may name: until the next tick, a character still stands on one, or in it. Such a
 * state restores until another of the colliders that it had is removed, however many newer ones come and go.
 */
final class Removals {
    /** Far more than come and go within a rollback, and a bound on what a game that never restores keeps alive. */
    private static final int MOST_FROM_EARLIER_TICKS = 1024;

    private record Removal(Collider collider, int nextId) {}

    private final List<Removal> removals = new ArrayList<>();
    private int fromEarlierTicks;

    /** {@code nextId} is above the id of every collider so far. */
    void add(Collider collider, int nextId) {
        // Ids only grow, so the removals that this collider was there for are the latest ones.
        while (fromEarlierTicks > 0
                && collider.id() < removals.get(fromEarlierTicks - 1).nextId()) {
            fromEarlierTicks--;
            removals.remove(fromEarlierTicks);
        }
        if (fromEarlierTicks > MOST_FROM_EARLIER_TICKS) {
            removals.subList(0, fromEarlierTicks - MOST_FROM_EARLIER_TICKS).clear();
            fromEarlierTicks = MOST_FROM_EARLIER_TICKS;
        }
        removals.add(new Removal(collider, nextId));
    }

    void onTick() {
        fromEarlierTicks = removals.size();
    }

    /** The characters may touch any of them again, and be saved so. */
    void onRestore() {
        fromEarlierTicks = 0;
    }

    @Nullable
    Collider find(int id) {
        for (int i = removals.size() - 1; i >= 0 && id >= 0; i--) {
            if (removals.get(i).collider().id() == id) {
                return removals.get(i).collider();
            }
        }
        return null;
    }
}
