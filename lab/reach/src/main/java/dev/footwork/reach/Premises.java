package dev.footwork.reach;

import dev.footwork.core.BadInputException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What must hold for an answer to mean anything. A search from inside a wall reaches nothing, and that is no all-clear.
 *
 * @param room the level with its margin and without its sky; null if it is not known
 */
record Premises(Place start, @Nullable Zone room) {
    private static final String START = "the start";
    private static final String HINT = "Y is up, and a position is the middle of the feet";
    /** As a share of the body: a half, and a little for the gap that it keeps from a wall. */
    private static final double MAX_SHIFT = 0.55;

    static <C> C heroOf(List<C> characters, Predicate<C> isStuck) {
        if (characters.isEmpty()) {
            throw new IllegalArgumentException("the world has no character yet: spawn one first");
        }
        if (isStuck.test(characters.get(0))) {
            throw new BadInputException(START, "is inside a solid; " + HINT);
        }
        return characters.get(0);
    }

    /** A body whose very middle is in a solid is moved out by over half its size, and perhaps to the wrong side. */
    void requireStartNear(Place asked, Physique physique) {
        if (Math.abs(start.y() - asked.y()) > physique.height() * MAX_SHIFT
                || Axes.Y_UP.planDistance(start, asked) > physique.width() * MAX_SHIFT) {
            throw new BadInputException(START, asked + " is inside a solid; " + HINT);
        }
    }

    void requireStartInLevel() {
        if (room != null && !room.contains(start)) {
            throw outside(START, start);
        }
    }

    void requireInLevel(Zone zone) {
        if (room != null && !room.meets(zone)) {
            throw outside("the zone", zone);
        }
    }

    void requireFooting(Findings<?> findings) {
        if (room != null && findings.visits().stream().noneMatch(Findings.Visit::hasFooting)) {
            throw new BadInputException(START, "no footing was found from " + start + "; " + HINT);
        }
    }

    private BadInputException outside(String what, Object where) {
        return new BadInputException(what, where + " is outside the level, taken as " + room + "; " + HINT);
    }
}
