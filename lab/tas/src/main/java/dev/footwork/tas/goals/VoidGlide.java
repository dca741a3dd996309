package dev.footwork.tas.goals;

import dev.footwork.doom.space.Line;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.scan.Spot;
import dev.footwork.tas.scan.StillMap;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Measure.Sees;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Leaving the map. Speed grows in a sharp corner with a sloped wall, until one step clears that wall. */
final class VoidGlide {
    private static final int MOST_CORNERS = 3;
    private static final int TICS_IN_THE_CORNER = 30;
    /** The player is wedged about this far from the tip of a corner, at most. */
    private static final double WEDGED = 96;

    private final Scene scene;

    VoidGlide(Scene scene) {
        this.scene = scene;
    }

    NamedGoal goal() {
        var map = new StillMap(scene.world);
        var outside = new Measure(
                "outside the map",
                Sees.POSITION,
                false,
                (runner, game) -> map.isInside(new Spot(runner.x(), runner.y())) ? 0 : 1);
        List<Target> corners = sharpCorners()
                .sorted(Comparator.comparingDouble(scene.place()::distanceTo))
                .limit(MOST_CORNERS)
                .map(tip -> Target.near(tip, WEDGED / 2))
                .toList();
        Target farthest = corners.isEmpty() ? Target.near(scene.place(), WEDGED) : corners.get(corners.size() - 1);
        Stage anywhere = Stage.last()
                .costing(
                        (runner, game) -> -Way.COAST * Vector.momentumOf(runner).length());
        return scene.named(
                Scene.goalOf(Condition.atLeast(outside.name(), outside, 1)),
                Timing.SOONEST,
                farthest,
                TICS_IN_THE_CORNER,
                () -> Stream.concat(
                                corners.stream().map(tip -> Stage.last().along(scene.wayTo(tip))), Stream.of(anywhere))
                        .map(List::of)
                        .toList());
    }

    private Stream<Vector> sharpCorners() {
        List<Line> walls = Arrays.stream(scene.world.terrain.level.lines)
                .filter(line -> !line.hasBack())
                .toList();
        Map<Vector, List<Line>> leaving = walls.stream().collect(Collectors.groupingBy(Vector::startOf));
        return walls.stream()
                .filter(in -> leaving.getOrDefault(Vector.endOf(in), List.of()).stream()
                        .anyMatch(out -> isSharp(in, out)))
                .map(Vector::endOf);
    }

    /** The floor is on the right of both. */
    private static boolean isSharp(Line in, Line out) {
        Vector arriving = Vector.ofRaw(in.dx, in.dy);
        Vector leaving = Vector.ofRaw(out.dx, out.dy);
        return arriving.right().dot(leaving) > 0 && arriving.dot(leaving) < 0;
    }
}
