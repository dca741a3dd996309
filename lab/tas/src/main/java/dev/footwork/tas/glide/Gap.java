package dev.footwork.tas.glide;

import dev.footwork.doom.space.Fixed;
import dev.footwork.tas.scan.Direction;
import dev.footwork.tas.scan.Find;
import dev.footwork.tas.scan.Scan;
import dev.footwork.tas.scan.Spot;
import dev.footwork.tas.scan.StillMap;
import dev.footwork.tas.scan.Walker;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One way through a gap that is exactly as wide as the player.
 *
 * @param entry the last free spot on the centre line
 * @param length raw, from there to the next free spot
 */
public record Gap(StillMap map, Direction direction, Spot entry, int length) {
    public static List<Gap> allIn(StillMap map) {
        return Scan.of(map, Set.of(Find.Kind.GAP)).stream()
                .filter(find -> !find.detail().endsWith(Find.FROM_ABOVE))
                .map(find -> new Gap(map, find.direction(), find.at(), find.length()))
                .toList();
    }

    public Spot middle() {
        return entry.moved(direction, length / 2);
    }

    /** How far a point is from the centre line between the two ends. All are raw. */
    public double distanceFrom(double x, double y) {
        double along = (x - entry.x()) * direction.dx + (y - entry.y()) * direction.dy;
        double across = (x - entry.x()) * direction.dy - (y - entry.y()) * direction.dx;
        return StrictMath.hypot(Math.max(0, Math.max(-along, along - length)), across);
    }

    /** Whether the other is this way, or the way back through the same opening. */
    public boolean isSameOpening(Gap other) {
        int along = other.middle().beyond(entry, direction);
        boolean parallel = other.direction == direction || other.direction == direction.opposite();
        return parallel && rightOfCentre(other.entry) == 0 && along > 0 && along < length;
    }

    /** The side on which a wall or thing leads into the gap, if there is one. */
    public Optional<Direction> guide() {
        var walker = new Walker(map);
        return walker.standAt(entry.moved(direction, -Fixed.UNIT))
                ? List.of(direction.left(), direction.right()).stream()
                        .filter(walker::isBlocked)
                        .findFirst()
                : Optional.empty();
    }

    /** The spot {@code back} before the entry and {@code right} of the centre line, both raw. */
    Spot before(int back, int right) {
        return entry.moved(direction, -back).moved(direction.right(), right);
    }

    int rightOfCentre(Spot spot) {
        return spot.beyond(entry, direction.right());
    }

    boolean holds(Spot spot) {
        return rightOfCentre(spot) == 0 && spot.beyond(entry, direction) > 0;
    }
}
