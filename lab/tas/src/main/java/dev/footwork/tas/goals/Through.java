package dev.footwork.tas.goals;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.play.Game;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Terrain;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.glide.Gap;
import dev.footwork.tas.scan.Spot;
import dev.footwork.tas.scan.StillMap;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.ways.Rail;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** Through a gap that is exactly as wide as the player. */
final class Through {
    private static final int FARTHEST_POINT = 48 * UNIT;
    /** A point this near to where a gap begins says which way is meant. */
    private static final int AT_ENTRY = 2 * UNIT;

    private static final double LINED_UP = 6;

    private final Scene scene;
    private final Gap gap;
    private final Vector entry;
    private final Vector ahead;
    private final Rail centre;
    private final String name;
    private final int overTheSides;

    Through(Scene scene, Vector point) {
        this.scene = scene;
        gap = gapAt(new Spot(Vector.raw(point.x()), Vector.raw(point.y())));
        entry = Vector.ofRaw(gap.entry().x(), gap.entry().y());
        ahead = new Vector(gap.direction().dx, gap.direction().dy);
        centre = new Rail(
                ahead.x() == 0, ahead.x() == 0 ? gap.entry().x() : gap.entry().y(), 0);
        name = "the gap at (" + gap.entry().x() / UNIT + ", " + gap.entry().y() / UNIT + ") going " + gap.direction();
        overTheSides = heightOfSides();
    }

    /** With the depth left open it is the quickest way out of the gap's far end, and otherwise only a way in. */
    NamedGoal goal() {
        Goal inside = Scene.goalOf(
                Condition.between(
                        "on the centre line", centre.fixesX() ? Measure.X : Measure.Y, centre.at(), centre.at()),
                beyond("into " + name, 1));
        Target target = new Target(
                point -> Math.max(0, point.distanceTo(entry) - LINED_UP),
                point -> left(point) + Math.abs(point.minus(entry).dot(ahead.right())));
        Supplier<Stage> approach =
                () -> Stage.until(this::hasEntered).along(scene.wayTo(target)).entering(centre, entry);
        if (!scene.isOpenEnded) {
            return new NamedGoal(inside, Timing.AT_END, () -> 1, "", () -> List.of(List.of(approach.get(), passage())));
        }
        Goal out = Scene.goalOf(beyond("through " + name, gap.length()));
        int ticsInside = gap.length() / UNIT / 4;
        return scene.named(out, Timing.SOONEST, target, ticsInside, () -> List.of(List.of(approach.get(), passage())));
    }

    private Stage passage() {
        return Stage.last()
                .landingOn(List.of(centre))
                .costing((runner, game) -> left(Vector.placeOf(runner))
                        - 2 * Vector.momentumOf(runner).dot(ahead))
                .lostIf((runner, game) -> left(Vector.placeOf(runner)) > 0 && !isInside(runner));
    }

    /** From the near end, unless the search began inside. */
    private boolean hasEntered(Runner runner, Game game) {
        boolean isFirstTic = game.tic() == scene.start.tic() + 1;
        return isInside(runner)
                && (left(Scene.before(runner)) * UNIT >= gap.length() || (isFirstTic && centre.carries(scene.body)));
    }

    /** Flying over the ledges beside a gap is no glide. */
    private boolean isInside(Runner runner) {
        double left = left(Vector.placeOf(runner));
        return centre.carries(runner) && left > 0 && left * UNIT < gap.length() && runner.z() < overTheSides;
    }

    /** The height from which a player in the middle of the gap could step onto one of its sides. */
    private int heightOfSides() {
        Terrain terrain = scene.world.terrain;
        var footprint = new Footprint(terrain);
        Spot middle = gap.middle();
        footprint.place(middle.x(), middle.y(), scene.body.radius(), terrain.sectorAt(middle.x(), middle.y()));
        int floor = footprint.clearsBlockmap(Footprint.STOPS_PLAYERS) ? footprint.floor() : Integer.MAX_VALUE;
        int lowest = Integer.MAX_VALUE;
        for (Spot side : List.of(
                middle.moved(gap.direction().left(), 1),
                middle.moved(gap.direction().right(), 1))) {
            footprint.place(side.x(), side.y(), scene.body.radius(), terrain.sectorAt(side.x(), side.y()));
            boolean isLedge = footprint.clearsBlockmap(Footprint.STOPS_PLAYERS)
                    && footprint.hasRoomFor(scene.body.height())
                    && footprint.floor() - Footprint.MAX_STEP > floor;
            lowest = isLedge ? Math.min(lowest, footprint.floor() - Footprint.MAX_STEP) : lowest;
        }
        return lowest;
    }

    private double left(Vector point) {
        return (double) gap.length() / UNIT - point.minus(entry).dot(ahead);
    }

    private Condition beyond(String text, int distance) {
        Spot spot = gap.entry().moved(gap.direction(), distance);
        Measure along = centre.fixesX() ? Measure.Y : Measure.X;
        int limit = centre.fixesX() ? spot.y() : spot.x();
        return ahead.x() + ahead.y() > 0 ? Condition.atLeast(text, along, limit) : Condition.atMost(text, along, limit);
    }

    private Gap gapAt(Spot point) {
        List<Gap> all = Gap.allIn(new StillMap(scene.world));
        Gap nearest = all.stream()
                .min(Comparator.comparingDouble(it -> it.distanceFrom(point.x(), point.y())))
                .filter(it -> it.distanceFrom(point.x(), point.y()) <= FARTHEST_POINT)
                .orElseThrow(
                        () -> new IllegalArgumentException(scene.world.map().name()
                                + " has no gap of the player's width near there; footwork scan lists its gaps"));
        Spot player = new Spot(scene.body.x(), scene.body.y());
        Comparator<Gap> named =
                Comparator.comparing(it -> Math.abs(point.beyond(it.entry(), it.direction())) > AT_ENTRY);
        return all.stream()
                .filter(nearest::isSameOpening)
                .min(named.thenComparingInt(it -> player.beyond(it.entry(), it.direction())))
                .orElse(nearest);
    }
}
