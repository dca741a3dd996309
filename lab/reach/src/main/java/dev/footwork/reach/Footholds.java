package dev.footwork.reach;

import dev.footwork.reach.internal.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The graph of which foothold led to which, in any run. */
final class Footholds {
    /** With fewer tries from an area, or from each of its cells, it is unexplored and not a trap. */
    private static final int LEAST_TRIES = 24;

    private static final int LEAST_TRIES_PER_CELL = 2;

    private final Atlas atlas;
    private final List<Long> cells;
    private final Map<Long, List<Long>> ledFrom = new HashMap<>();

    Footholds(Atlas atlas) {
        this.atlas = atlas;
        cells = atlas.spots.keySet().stream().filter(Grid::hasFooting).toList();
        for (long cell : cells) {
            for (long next : atlas.spot(cell).next) {
                ledFrom.computeIfAbsent(next, key -> new ArrayList<>()).add(cell);
            }
        }
    }

    /** Patches from which no chain of links leads to the start, and one to the target does or does not. */
    List<List<Long>> withNoWayBack(boolean leadingOn) {
        // The start may be in the air, and so home is the first footing.
        int landed = cells.stream()
                .mapToInt(cell -> atlas.spot(cell).run.total)
                .min()
                .orElse(0);
        Set<Long> back = leadingTo(spot -> spot.run.total == landed || leadsOffTheAtlas(spot));
        Set<Long> on = leadingTo(spot -> spot.leadsOn);
        List<Long> cutOff = cells.stream()
                .filter(cell -> !back.contains(cell) && on.contains(cell) == leadingOn)
                // A cell beside one with a way back or on is a sliver of it, as on the very edge of a roof.
                .filter(cell ->
                        Grid.around(cell).noneMatch(near -> back.contains(near) || (!leadingOn && on.contains(near))))
                .toList();
        return Grid.patches(cutOff).stream().filter(this::wasTried).toList();
    }

    /** Where a full atlas ends, nothing is known of the way back. */
    private boolean leadsOffTheAtlas(Spot spot) {
        return atlas.isFull() && !Arrays.stream(spot.next).allMatch(atlas.spots::containsKey);
    }

    private boolean wasTried(List<Long> patch) {
        int tries = patch.stream().mapToInt(cell -> atlas.spot(cell).tries).sum();
        return tries >= Math.max(LEAST_TRIES, LEAST_TRIES_PER_CELL * patch.size())
                && patch.stream().anyMatch(cell -> atlas.spot(cell).rested);
    }

    private Set<Long> leadingTo(Predicate<Spot> isGoal) {
        Deque<Long> open = new ArrayDeque<>();
        cells.stream().filter(cell -> isGoal.test(atlas.spot(cell))).forEach(open::add);
        Set<Long> found = new HashSet<>(open);
        while (!open.isEmpty()) {
            ledFrom.getOrDefault(open.pop(), List.of()).stream()
                    .filter(found::add)
                    .forEach(open::add);
        }
        return found;
    }
}
