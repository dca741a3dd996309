package dev.footwork.tas.optimize;

import dev.footwork.tas.goals.NamedGoal;
import dev.footwork.tas.goals.NamedGoals;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Vector;

/** A place or a deed on a route. */
public sealed interface Waypoint {
    /** Pass within {@code reach} map units of a point. */
    record Point(Vector point, double reach) implements Waypoint {}

    /** Cross or press a line, by its number. */
    record Trigger(int line) implements Waypoint {}

    /** Take an item, by its number in THINGS. */
    record Item(int thing) implements Waypoint {}

    /** The goal of getting here from a start. */
    default NamedGoal from(Start start) {
        var goals = new NamedGoals(start, true);
        if (this instanceof Point it) {
            return goals.reach(it.point(), it.reach());
        }
        return this instanceof Trigger it ? goals.setOff(it.line()) : goals.take(((Item) this).thing());
    }
}
