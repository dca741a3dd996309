package dev.footwork.tas.ways;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.space.Body;
import dev.footwork.doom.space.Line;
import java.util.function.ToDoubleFunction;

/**
 * Where a way leads. If no floor lies in it, the way leads to the floor that is nearest.
 *
 * @param miss how far a point is from it; 0 inside
 * @param onward what is left to do from a point in it, as a distance. Speed that lessens it is worth arriving with
 */
public record Target(ToDoubleFunction<Vector> miss, ToDoubleFunction<Vector> onward) {
    /** Within {@code reach} of a point, running at it. */
    public static Target near(Vector point, double reach) {
        return new Target(at -> Math.max(0, at.distanceTo(point) - reach), point::distanceTo);
    }

    /** Where a body's box overlaps an item's. */
    public static Target touching(Body item, Body body) {
        Vector centre = Vector.placeOf(item);
        double reach = (double) (item.radius() + body.radius()) / UNIT - 1;
        return new Target(
                at -> Math.max(0, Math.max(Math.abs(at.x() - centre.x()), Math.abs(at.y() - centre.y())) - reach),
                centre::distanceTo);
    }

    /** Where a line is crossed, or can be used from. */
    public static Target line(Line line, boolean isUsed) {
        Vector front = Vector.ofRaw(line.dx, line.dy).right().unit();
        return new Target(
                at -> isUsed
                        ? Math.max(0, at.distanceTo(line) - 56)
                                + 4
                                        * Math.max(
                                                0,
                                                4
                                                        - at.minus(Vector.startOf(line))
                                                                .dot(front))
                        : Math.max(0, at.distanceTo(line) - 4),
                at -> at.distanceTo(line));
    }

    public Target then(ToDoubleFunction<Vector> rest) {
        return new Target(miss, rest);
    }

    double cost(Vector point) {
        return miss.applyAsDouble(point) + onward.applyAsDouble(point);
    }

    /** The direction in which {@code onward} falls, as long as it is steep, up to 1. */
    Vector pull(Vector point) {
        var slope = new Vector(fall(point, new Vector(1, 0)), fall(point, new Vector(0, 1)));
        return slope.length() > 1 ? slope.unit() : slope;
    }

    private double fall(Vector point, Vector step) {
        return (onward.applyAsDouble(point.minus(step)) - onward.applyAsDouble(point.plus(step))) / 2;
    }
}
