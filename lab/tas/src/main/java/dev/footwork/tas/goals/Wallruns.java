package dev.footwork.tas.goals;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.Flags;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Running beside a wall or a row of things so that each tic moves twice. */
final class Wallruns {
    /** More than any tic that moves once, and less than the slowest that moves twice. */
    private static final int DOUBLED = 28 * UNIT;
    /** Two doubled tics, so that no run can step over the end. */
    private static final double LAST_STRETCH = 96;

    private static final double AT_WALL = 1;
    /** A thing refuses a whole half of the move, so the player stays up to this far from a row. */
    private static final double AT_ROW = 15;

    private static final double SPLITS = 14.5;

    private final Scene scene;
    private final Wall wall;
    private final double mostGap;

    private Wallruns(Scene scene, Wall wall, double mostGap) {
        this.scene = scene;
        this.wall = wall;
        this.mostGap = mostGap;
    }

    static Wallruns along(Scene scene, Wall wall) {
        return new Wallruns(scene, wall, AT_WALL);
    }

    /** The row that a solid thing is in, from the player's end to the other. */
    static Wallruns alongRowOf(Scene scene, int spot) {
        Thing thing = scene.thing(spot);
        if (!thing.has(Flags.SOLID)) {
            throw new IllegalArgumentException("thing " + spot + " is not solid");
        }
        Vector along = Stream.of(new Vector(0, 1), new Vector(1, 0))
                .max(Comparator.comparingDouble(
                        axis -> endOfRow(scene, thing, axis).distanceTo(endOfRow(scene, thing, axis.times(-1)))))
                .orElseThrow();
        Vector one = endOfRow(scene, thing, along);
        Vector other = endOfRow(scene, thing, along.times(-1));
        Vector normal = along.right().times(scene.place().minus(one).dot(along.right()) < 0 ? -1 : 1);
        Vector face = normal.times((double) thing.radius() / UNIT);
        boolean startsAtOne = scene.place().distanceTo(one) < scene.place().distanceTo(other);
        Vector from = (startsAtOne ? one : other).plus(face);
        Vector to = (startsAtOne ? other : one).plus(face);
        return new Wallruns(scene, Wall.between("the row of thing " + spot, from, to, normal, scene.radius()), AT_ROW);
    }

    /** With the depth left open, the quickest to the far end; otherwise the farthest. */
    NamedGoal goal() {
        Measure progress = Scene.ofPath("distance along it", (from, to) -> wall.progress(to));
        Measure moved =
                Scene.ofPath("moved along it", (from, to) -> to.minus(from).dot(wall.along()));
        Goal goal = Scene.goalOf(
                wall.within("beside", Vector.raw(mostGap)),
                wall.beside(),
                Condition.atLeast("moving twice in a tic", moved, DOUBLED));
        Condition atEnd = Condition.atLeast("at its far end", progress, Vector.raw(wall.length() - LAST_STRETCH));
        Target target = approach();
        return scene.named(
                scene.isOpenEnded ? goal.and(List.of(atEnd)) : goal.preferring(Objective.most(progress)),
                Timing.SOONEST,
                target,
                (int) wall.length() / 16,
                () -> List.of(plan(target, Stage.last())));
    }

    /** Up to the wall, at a slant that suits a run twice as fast. */
    Target approach() {
        return wall.target().then(point -> Math.abs(wall.gap(point)) + (wall.length() - wall.progress(point)) / 2);
    }

    List<Stage> plan(Target approach, Stage last) {
        Stage reach = Stage.until((runner, game) -> {
            Vector place = Vector.placeOf(runner);
            return wall.overhang(place) == 0 && Math.abs(wall.gap(place)) <= mostGap;
        });
        return List.of(
                reach.along(scene.wayTo(approach)).landingOn(wall.rails()),
                last.costing(this::cost).landingOn(wall.rails()));
    }

    /** Going south or west, only momentum into the wall can split the move. */
    private double cost(Runner runner, Game game) {
        Vector place = Vector.placeOf(runner);
        Vector momentum = Vector.momentumOf(runner);
        boolean splitsItself = wall.along().x() + wall.along().y() > 0;
        double pushing = splitsItself ? 0 : Math.min(SPLITS, -momentum.dot(wall.normal()));
        return 4 * Math.max(0, wall.gap(place) - mostGap / 2)
                - wall.progress(place)
                - 2 * Way.COAST * (momentum.dot(wall.along()) + 2 * pushing);
    }

    private static Vector endOfRow(Scene scene, Thing first, Vector direction) {
        Vector end = Vector.placeOf(first);
        double widestStep = 2 * ((double) first.radius() / UNIT + scene.radius());
        List<Vector> inLine = new ArrayList<>();
        for (Thing it = scene.world.things.first(); it != null; it = scene.world.things.after(it)) {
            if (it.has(Flags.SOLID)
                    && it != scene.body
                    && Vector.placeOf(it).minus(end).dot(direction.right()) == 0) {
                inLine.add(Vector.placeOf(it));
            }
        }
        inLine.sort(Comparator.comparingDouble(direction::dot));
        for (Vector next : inLine) {
            double step = next.minus(end).dot(direction);
            end = step > 0 && step <= widestStep ? next : end;
        }
        return end.plus(direction.times((double) first.radius() / UNIT));
    }
}
