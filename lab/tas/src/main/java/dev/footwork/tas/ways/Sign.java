package dev.footwork.tas.ways;

import dev.footwork.doom.space.Body;
import dev.footwork.doom.space.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link Way} says at one place: the corner to head for, and what lies beyond. */
public final class Sign {
    /** Momentum carries a player about this far, so turns within it are worth preparing for. */
    private static final double FORESIGHT = 200;

    /** A gap that is exactly as wide as the player, and where it begins. */
    public record Gap(Rail centre, Vector mouth) {
        private static final double MISSING = 60;
        private static final double CROSSING = 10;

        /** What it will cost to be on the centre line at the mouth. There is the less time for it, the nearer that is. */
        public double cost(Body body) {
            Vector across = centre.fixesX() ? new Vector(1, 0) : new Vector(0, 1);
            Vector ahead = mouth.minus(Vector.placeOf(body));
            Vector momentum = Vector.momentumOf(body);
            double tics = Math.abs(ahead.dot(across.right())) / (Math.abs(momentum.dot(across.right())) + 4);
            double miss = ahead.dot(across) - momentum.dot(across) * Math.max(1, Math.min(tics, 4));
            return MISSING * Math.min(Math.abs(miss), 4 + 2 * tics) / ((2 + tics) * (2 + tics))
                    + CROSSING * Math.abs(momentum.dot(across)) / (2 + tics * tics);
        }
    }

    final Place place;
    /** Null in the target. */
    final @Nullable Sign corner;
    /** The distance from the corner on, with the toll for a hurdle here. */
    final double beyond;

    final double distance;
    /** The directions of the way from here on, averaged with less weight for the later ones. */
    final Vector pull;

    private final @Nullable Sign gap;
    private final @Nullable Line door;
    private final List<Rail> lane;

    Sign(Place place, Target target) {
        this.place = place;
        corner = null;
        beyond = 0;
        distance = target.cost(place.point());
        pull = target.pull(place.point());
        gap = place.gap == null ? null : this;
        door = null;
        lane = List.of();
    }

    /** @param lane the rails of the wall along which it leads in a wallrun, if it does */
    Sign(Place place, Sign corner, double toll, List<Rail> lane) {
        this.place = place;
        this.lane = lane;
        this.corner = corner;
        Vector ahead = corner.place.point().minus(place.point());
        beyond = corner.distance + toll;
        distance = ahead.length() + beyond;
        double weight = weightOfLater(ahead.length());
        pull = ahead.unit().times(1 - weight).plus(corner.pull.times(weight));
        gap = place.gap == null ? corner.gap : this;
        door = place.door == null ? corner.door : place.door;
    }

    /** The next point to run straight at; in the target, this one. */
    public Vector corner() {
        return (corner == null ? place : corner.place).point();
    }

    /** The next gap that takes a glide, if it is within a distance. */
    public @Nullable Gap gapWithin(double reach) {
        return gap != null && gap.place.gap != null && distance - gap.distance < reach
                ? new Gap(gap.place.gap, gap.place.point())
                : null;
    }

    /** The rails of the wall along which the way leads in a wallrun, here or from its next corner on. */
    public List<Rail> wallrun() {
        return !lane.isEmpty() || corner == null ? lane : corner.lane;
    }

    /** The line to use of the next door that opens by hand, however far. */
    public @Nullable Line door() {
        return door;
    }

    /** Falls from 1 much as an exponential does. */
    static double weightOfLater(double distance) {
        double part = distance / FORESIGHT;
        return 1 / (1 + part + part * part / 2);
    }
}
