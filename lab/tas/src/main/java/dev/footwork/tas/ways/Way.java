package dev.footwork.tas.ways;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.space.Body;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Terrain;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The shortest way to a target from everywhere near the route, straight from corner to corner. It is found backwards
 * from the target: each place heads for its neighbour's corner if nothing is in between (Theta*). Immutable.
 */
public final class Way {
    /** Without input, friction lets a player slide this many times its momentum. */
    public static final double COAST = 32.0 / 3;

    /** With full input against it, a player stops in about a third of that slide. */
    private static final double BRAKING = 3;

    /** What a player runs while a door rises by one unit. */
    private static final double RUN_PER_DOOR_UNIT = 10;

    private static final double GLIDE_TOLL = 64;
    /** Signs reach this much farther from the target than the start is, for run-ups and wide turns. */
    private static final double MARGIN = 640;

    private static final double OFF_THE_WAY = 2000;

    /** A wall must be this many cells long to be worth running along. Each then counts as little over half a cell. */
    private static final int SHORTEST_LANE = 12;

    private static final double LANE_SAVING = 0.45 * Ground.CELL / UNIT;

    /** The tricks that a way may count on. */
    public enum Shortcut {
        /** Through gaps that are exactly as wide as the player. */
        GLIDES,
        /** North and east along straight walls. */
        WALLRUNS
    }

    private record Queued(Sign sign, int order) {}

    private final Ground ground;
    private final Target target;
    private final boolean glides;
    private final boolean wallruns;
    private final @Nullable Sign[] signs;
    private final double shortfall;
    private double farthest;

    public Way(Ground ground, Target target, Set<Shortcut> shortcuts) {
        this.ground = ground;
        this.target = target;
        glides = shortcuts.contains(Shortcut.GLIDES);
        wallruns = shortcuts.contains(Shortcut.WALLRUNS);
        signs = new Sign[ground.places.size()];
        shortfall = ground.places.stream()
                .mapToDouble(place -> target.miss().applyAsDouble(place.point()))
                .min()
                .orElse(0);
        spread();
    }

    /** How far from the target the floor ends; 0 if the target can be walked into. */
    public double shortfall() {
        return shortfall;
    }

    /** From where the ground was flooded. */
    public double length() {
        return distanceFrom(ground.origin);
    }

    /** Where it ends, if it begins where the ground was flooded. */
    public Vector end() {
        Sign sign = signAt(ground.origin);
        while (sign != null && sign.corner != null) {
            sign = sign.corner;
        }
        return sign == null ? ground.origin : sign.corner();
    }

    /** Null off the way. */
    public @Nullable Sign signAt(Vector point) {
        int column = Ground.cellOf(Vector.raw(point.x()));
        int row = Ground.cellOf(Vector.raw(point.y()));
        for (int side = -1; side < Place.SIDES; side++) {
            Place place = ground.at(column + Place.dx(side), row + Place.dy(side));
            if (place != null && signs[place.number] != null) {
                return signs[place.number];
            }
        }
        return null;
    }

    public double distanceFrom(Vector point) {
        Sign sign = signAt(point);
        if (sign == null) {
            return farthest + OFF_THE_WAY + target.miss().applyAsDouble(point);
        }
        return sign.corner == null ? target.cost(point) : point.distanceTo(sign.corner()) + sign.beyond;
    }

    /**
     * The distance that is left, less what the momentum will bring. Closeness alone would misjudge, since speed takes
     * many tics to build. Momentum counts towards the next corner as far as the player could still stop there; the rest
     * counts as far as it suits the way beyond.
     */
    public double cost(Body body, Terrain now) {
        Vector point = Vector.placeOf(body);
        Sign sign = signAt(point);
        if (sign == null) {
            return distanceFrom(point);
        }
        Vector slide = Vector.momentumOf(body).times(COAST);
        if (sign.corner == null) {
            return target.cost(point) - slide.dot(sign.pull);
        }
        Vector ahead = sign.corner().minus(point);
        double toCorner = ahead.length();
        Vector heading = ahead.unit();
        double along = slide.dot(heading);
        double useful = Math.min(along, BRAKING * toCorner);
        Vector sideways = slide.minus(heading.times(along));
        double later = (along - useful) * heading.dot(sign.corner.pull)
                + Sign.weightOfLater(toCorner) * sideways.dot(sign.corner.pull);
        return toCorner + sign.beyond - useful - later + waitAt(sign.door(), now);
    }

    /** The direction in which a thrust helps most; zero off the way. */
    public Vector heading(Body body) {
        Sign sign = signAt(Vector.placeOf(body));
        return sign == null ? Vector.ZERO : sign.pull;
    }

    /** The wait for a door as it stands now, less the toll that the signs hold for it. */
    private double waitAt(@Nullable Line door, Terrain now) {
        if (door == null || now.level != ground.heights.low.level) {
            return 0;
        }
        int lacking = ground.playerHeight - (now.ceilings.get(door.back) - now.floors.get(door.back));
        return RUN_PER_DOOR_UNIT * Math.max(0, lacking) / UNIT - tollOf(door);
    }

    private double tollOf(Line door) {
        return ground.heights.shutDoors.get(door.back) ? RUN_PER_DOOR_UNIT * ground.playerHeight / UNIT : 0;
    }

    private void spread() {
        var queue = new PriorityQueue<>(
                Comparator.<Queued>comparingDouble(it -> it.sign().distance).thenComparingInt(Queued::order));
        for (Place place : ground.places) {
            if (target.miss().applyAsDouble(place.point()) <= shortfall + (shortfall == 0 ? 0 : 2)) {
                queue.add(new Queued(new Sign(place, target), place.number));
            }
        }
        double limit = Double.MAX_VALUE;
        while (!queue.isEmpty() && farthest < limit) {
            Sign sign = queue.remove().sign();
            if (signs[sign.place.number] == null) {
                signs[sign.place.number] = sign;
                farthest = Math.max(farthest, sign.distance);
                limit = sign.place.number == 0 ? sign.distance + MARGIN : limit;
                offerNeighbours(sign, queue);
            }
        }
    }

    private void offerNeighbours(Sign sign, PriorityQueue<Queued> queue) {
        for (int side = 0; side < Place.SIDES; side++) {
            Place from = ground.at(sign.place.column - Place.dx(side), sign.place.row - Place.dy(side));
            boolean leadsHere = from != null && signs[from.number] == null && from.exits[side] != null;
            if (from != null && leadsHere && (glides || from.gap == null) && !entersDoorFromBehind(from, sign)) {
                queue.add(new Queued(signFor(from, side, sign), from.number));
            }
        }
    }

    private Sign signFor(Place from, int side, Sign next) {
        Place.Lane lane = wallruns && !from.isHurdle() ? from.lane(side) : null;
        if (lane != null && isLong(from, side)) {
            return new Sign(from, next, -LANE_SAVING, Rail.hugging(side == 1, lane.touching(), lane.away()));
        }
        Sign corner = next.corner;
        boolean cuts = corner != null && !from.isHurdle() && !next.place.isHurdle() && isInSight(from, corner.place);
        return new Sign(from, cuts && corner != null ? corner : next, toll(from, next), List.of());
    }

    private static boolean isLong(Place place, int side) {
        int cells = 0;
        for (int sense : new int[] {side, side + 2}) {
            Place at = place.exits[sense];
            for (; at != null && cells < SHORTEST_LANE && Objects.equals(at.lane(side), place.lane(side)); cells++) {
                at = at.exits[sense];
            }
        }
        return cells >= SHORTEST_LANE;
    }

    /** A shut door opens only to a press on the front of its line. */
    private boolean entersDoorFromBehind(Place from, Sign to) {
        Line door = to.place.door;
        return door != null && from.door == null && tollOf(door) > 0 && door.isBehind(from.x, from.y);
    }

    /** It is charged on the far side of a hurdle, so that it stays until the player is through. */
    private double toll(Place from, Sign to) {
        if (from.door != null && (to.place.door == null || to.place.door.back != from.door.back)) {
            return tollOf(from.door);
        }
        return from.gap != null && to.place.gap == null ? GLIDE_TOLL : 0;
    }

    private static boolean isInSight(Place from, Place to) {
        int across = Math.abs(to.column - from.column);
        int up = Math.abs(to.row - from.row);
        int sideAcross = to.column > from.column ? 0 : 2;
        int sideUp = to.row > from.row ? 1 : 3;
        int lean = across - up;
        Place at = from;
        for (int steps = across + up; steps > 0; steps--) {
            at = at.exits[lean > 0 ? sideAcross : sideUp];
            lean += lean > 0 ? -2 * up : 2 * across;
            if (at == null || (steps > 1 && at.isHurdle())) {
                return false;
            }
        }
        return true;
    }
}
