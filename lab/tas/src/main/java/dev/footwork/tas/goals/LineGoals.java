package dev.footwork.tas.goals;

import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.ways.Rail;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Pressing a switch, and passing a line unnoticed. */
final class LineGoals {
    /** A use from the side works this near to the switch's plane, raw. */
    private static final int SIDE_BAND = 512;

    private static final double SIDE_REACH = 56;
    private static final int TICS_OF_RUN_UP = 60;
    private static final int TICS_OF_A_LIFT = 210;
    private static final double SHORTEST_WALLRUN = 64;

    private final Scene scene;
    private final Line line;
    private final Wall wall;

    LineGoals(Scene scene, int index) {
        this.scene = scene;
        line = scene.line(index);
        wall = Wall.of(line, scene);
    }

    /** From the front, or else from beside either end. */
    NamedGoal press() {
        if (!scene.isUsable(line)) {
            throw new IllegalArgumentException(wall.name() + " is no switch or door, or has been used up");
        }
        Measure pressed = scene.measures.setOff(wall.name() + " pressed", line.index);
        Target front = Target.line(line, true);
        return scene.named(
                Scene.goalOf(Condition.atLeast(pressed.name(), pressed, 1)),
                Timing.SOONEST,
                front,
                Stage.canStart(line, scene.start.game()) ? 0 : TICS_OF_A_LIFT,
                () -> {
                    List<List<Stage>> plans = new ArrayList<>();
                    plans.add(List.of(Stage.last().along(scene.wayTo(front)).using(line)));
                    if (line.isAxisParallel()) {
                        plans.add(fromTheSide(Vector.startOf(line), Vector.endOf(line)));
                    }
                    return plans;
                });
    }

    NamedGoal skip() {
        if (!scene.isTriggered(line, LineSpecial.Trigger.WALK)) {
            throw new IllegalArgumentException(wall.name() + " is not set off by walking, or has been used up");
        }
        Measure fired = scene.measures.setOff(wall.name() + " not set off", line.index);
        Goal goal = Scene.goalOf(
                Condition.atMost(fired.name(), fired, 0),
                Condition.atMost("past it", Scene.ofPath("ahead", (from, to) -> before(to)), -1),
                wall.beside());
        // Otherwise a way round the line's end would do.
        Condition across =
                Condition.atLeast("across it in the last tic", Scene.ofPath("ahead", (from, to) -> before(from)), 0);
        Supplier<Stage> last = () -> Stage.last().lostIf((runner, game) -> fired.of(runner, game) != 0);
        Target target = Target.line(line, false).then(this::before);
        return scene.named(
                scene.isOpenEnded ? goal.and(List.of(across)) : goal,
                Timing.SOONEST,
                target,
                TICS_OF_RUN_UP,
                () -> Stream.concat(
                                RunUp.plans(scene, target, last).stream(),
                                wallsLeadingUp().map(run -> run.plan(run.approach(), last.get())))
                        .toList());
    }

    private double before(Vector point) {
        return wall.gap(point) + wall.clearance();
    }

    /** The use ray leans to the left, so only the switch's left side works. */
    private List<Stage> fromTheSide(Vector left, Vector right) {
        Vector along = right.minus(left).unit();
        Vector front = along.right();
        Target beside = new Target(
                point -> Math.max(0, Math.abs(point.minus(left).dot(front)) - 4)
                        + Math.max(0, Math.abs(point.minus(left).dot(along) + SIDE_REACH / 2) - SIDE_REACH / 2),
                point -> 0);
        boolean fixesX = line.dx == 0;
        var plane = new Rail(fixesX, fixesX ? line.x : line.y, (int) ((front.x() + front.y()) * SIDE_BAND));
        return List.of(Stage.last()
                .along(scene.wayTo(beside))
                .landingOn(List.of(plane))
                .using(line));
    }

    /** North and east, a step is split in two and long enough only in a wallrun. */
    private Stream<Wallruns> wallsLeadingUp() {
        List<Vector> ends = List.of(Vector.startOf(line), Vector.endOf(line));
        return Arrays.stream(scene.world.terrain.level.lines)
                .filter(other -> !other.hasBack())
                .map(other -> Wall.of(other, scene))
                .filter(side ->
                        side.length() >= SHORTEST_WALLRUN && side.along().dot(wall.normal()) < 0)
                .filter(side -> ends.stream()
                        .anyMatch(end -> side.overhang(end) < 1
                                && side.progress(end) > 1
                                && Math.abs(side.gap(end) + side.clearance()) < 1))
                .map(side -> Wallruns.along(scene, side));
    }
}
