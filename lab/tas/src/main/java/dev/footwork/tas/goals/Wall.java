package dev.footwork.tas.goals;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.space.Line;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.ways.Rail;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import java.util.List;

/**
 * A straight obstacle, seen from one side. Lengths are map units.
 *
 * @param along its direction from {@code start}, of length 1
 * @param normal points to the player's side
 * @param clearance how far the player's centre is from it when the box touches it
 */
record Wall(String name, Vector start, Vector along, double length, Vector normal, double clearance) {
    /** A line from its front if it has no back, and otherwise from where the player is. It runs north or east. */
    static Wall of(Line line, Scene scene) {
        Vector start = Vector.startOf(line);
        Vector end = Vector.endOf(line);
        Vector front = end.minus(start).unit().right();
        Vector normal = line.hasBack() && line.isBehind(scene.body.x(), scene.body.y()) ? front.times(-1) : front;
        boolean rises = (long) line.dx + line.dy > 0;
        return between("line " + line.index, rises ? start : end, rises ? end : start, normal, scene.radius());
    }

    static Wall between(String name, Vector start, Vector end, Vector normal, double radius) {
        double clearance = radius * (Math.abs(normal.x()) + Math.abs(normal.y()));
        return new Wall(name, start, end.minus(start).unit(), start.distanceTo(end), normal, clearance);
    }

    /** From the wall to the player's box; negative in or behind it. */
    double gap(Vector point) {
        return point.minus(start).dot(normal) - clearance;
    }

    double progress(Vector point) {
        return point.minus(start).dot(along);
    }

    /** How far a point lies beyond one of the ends. */
    double overhang(Vector point) {
        return Math.max(0, Math.max(-progress(point), progress(point) - length));
    }

    /** Where the player touches the wall. */
    Vector touching(double progress) {
        return start.plus(along.times(progress)).plus(normal.times(clearance));
    }

    boolean isAlongAnAxis() {
        return normal.x() == 0 || normal.y() == 0;
    }

    /** Touching it, a hair from it, and aiming into it; none for a sloped wall. */
    List<Rail> rails() {
        boolean fixesX = normal.y() == 0;
        Vector at = touching(0);
        return !isAlongAnAxis()
                ? List.of()
                : Rail.hugging(fixesX, Vector.raw(fixesX ? at.x() : at.y()), (int) (normal.x() + normal.y()));
    }

    /** Up to the wall, anywhere along it. */
    Target target() {
        return new Target(
                point -> overhang(point) + Math.max(0, Math.abs(gap(point)) - 8), point -> Math.abs(gap(point)));
    }

    /** The gap is at most this, in raw units. The game's test of a sloped wall rounds, so it can look negative. */
    Condition within(String words, int mostGap) {
        Measure gap = Scene.ofPath("gap", (from, to) -> gap(to));
        return Condition.between(words + " " + name, gap, isAlongAnAxis() ? 0 : -UNIT / 8, mostGap);
    }

    Condition beside() {
        return Condition.atMost("between its ends", Scene.ofPath("overhang", (from, to) -> overhang(to)), 0);
    }
}
