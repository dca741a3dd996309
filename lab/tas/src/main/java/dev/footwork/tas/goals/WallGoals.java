package dev.footwork.tas.goals;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.space.Physics;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Measure.Sees;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.ways.Rail;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.List;
import java.util.function.Supplier;

/** Goals that end at a wall. */
final class WallGoals {
    private static final int HUNDREDTH = UNIT / 100;
    private static final int TICS_OF_RUN_UP = 30;
    /** The cosine of the angle at which to come up to a wall that is to be grazed. */
    private static final double SLANT = 0.7;

    private static final double ROOM_TO_TURN = 96;
    /** Momentum that differs by more from what friction leaves of the move has met something. */
    private static final double ROUNDING = 1.0 / 256;

    private final Scene scene;
    private final Wall wall;

    WallGoals(Scene scene, int line) {
        this.scene = scene;
        wall = Wall.of(scene.line(line), scene);
    }

    NamedGoal flush() {
        if (!wall.isAlongAnAxis()) {
            throw new IllegalArgumentException(wall.name() + " is sloped, and no box is flush with a sloped wall");
        }
        return arriving(
                wall.within("flush with", 0), wall.rails().stream().limit(1).toList());
    }

    NamedGoal approach() {
        return arriving(
                wall.within("within 0.01 of", HUNDREDTH),
                wall.rails().stream().limit(2).toList());
    }

    NamedGoal loseSpeed() {
        Measure lost = new Measure("speed lost", Sees.MOVEMENT, true, (runner, game) -> {
            double towards = wall.gap(Scene.before(runner)) - wall.gap(Vector.placeOf(runner));
            return Vector.raw(towards - Vector.momentumOf(runner).length());
        });
        // In a corner a wallrun would move twice, which only looks like speed.
        double margin = Math.min(wall.length() / 4, scene.radius() + 2);
        Measure corner = Scene.ofPath(
                "overhang", (from, to) -> Math.abs(wall.progress(to) - wall.length() / 2) - wall.length() / 2);
        Condition clear = Condition.atMost("clear of its ends", corner, Vector.raw(-margin));
        return hitting(lost, clear, () -> RunUp.plans(scene, wall.target(), Stage::last));
    }

    NamedGoal keepSpeed() {
        double sense = wall.progress(scene.place()) < wall.length() / 2 ? 1 : -1;
        Target slant = wall.target().then(point -> Math.abs(wall.gap(point)) - SLANT * sense * wall.progress(point));
        Stage.Cost grazing = (runner, game) -> Math.abs(wall.gap(Vector.placeOf(runner))) / 2
                - Way.COAST * sense * Vector.momentumOf(runner).dot(wall.along());
        return hitting(
                scene.measures.named("speed"),
                wall.beside(),
                () -> List.of(List.of(
                        Stage.until((runner, game) ->
                                        wall.target().miss().applyAsDouble(Vector.placeOf(runner)) < ROOM_TO_TURN)
                                .along(scene.wayTo(slant)),
                        Stage.last().costing(grazing))));
    }

    private NamedGoal arriving(Condition near, List<Rail> rails) {
        Target target = wall.target();
        return scene.named(
                Scene.goalOf(near, wall.beside()),
                Timing.SOONEST,
                target,
                0,
                () -> List.of(List.of(Stage.last().along(scene.wayTo(target)).landingOn(rails))));
    }

    private NamedGoal hitting(Measure wanted, Condition where, Supplier<List<List<Stage>>> plans) {
        var arrived = new Measure("a collision", Sees.MOVEMENT, false, (runner, game) -> hasJustHit(runner) ? 1 : 0);
        Goal goal = Scene.goalOf(wall.within("at", UNIT), where, Condition.atLeast(arrived.name(), arrived, 1))
                .preferring(Objective.most(wanted));
        return scene.named(goal, Timing.ANY_TIC, wall.target(), TICS_OF_RUN_UP, plans);
    }

    private boolean hasJustHit(Runner runner) {
        double friction = runner.z() > runner.floor() ? 1 : (double) Physics.afterFriction(UNIT) / UNIT;
        Vector unhindered = Vector.placeOf(runner).minus(Scene.before(runner)).times(friction);
        double lostInto = Vector.momentumOf(runner).minus(unhindered).dot(wall.normal());
        return wall.gap(Scene.before(runner)) > 1 && lostInto > ROUNDING;
    }
}
