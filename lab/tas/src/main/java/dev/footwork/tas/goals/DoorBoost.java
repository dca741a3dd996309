package dev.footwork.tas.goals;

import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Sectors;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.ways.Rail;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.ArrayList;
import java.util.List;

/** Gathering momentum against a door or the edge of a rising lift, and letting it go when the way opens. */
final class DoorBoost {
    private static final double LEAST_SPEED = 8;
    private static final double STANDING = 1.0 / 256;
    private static final int TICS_HELD = 3;
    private static final int TICS_OF_WAITING = 140;

    private final Scene scene;
    private final Line line;
    private final Wall door;

    DoorBoost(Scene scene, int index) {
        this.scene = scene;
        line = scene.line(index);
        door = Wall.of(line, scene);
        if (!line.hasBack() || !line.isAxisParallel()) {
            throw new IllegalArgumentException("line " + index + " is not the edge of a door or a lift along an axis");
        }
    }

    NamedGoal goal() {
        Measure leap = Scene.ofPath("first move past it", this::leap);
        Goal goal = Scene.goalOf(
                        Condition.atLeast("boosted past " + door.name(), leap, Vector.raw(LEAST_SPEED)), door.beside())
                .preferring(Objective.most(leap));
        return scene.named(goal, Timing.SOONEST, door.target(), TICS_OF_WAITING, () -> List.of(plan(0), plan(1)));
    }

    /** Only a side wall makes the slide fail, so the boost is in one of the two corners. */
    private List<Stage> plan(int end) {
        Vector corner = door.touching(end == 0 ? scene.radius() : door.length() - scene.radius());
        Way way = scene.wayTo(Target.near(corner, 6).then(door::gap));
        List<Rail> rails = Rail.jambsOf(line, scene.body.radius()).subList(3 * end, 3 * end + 3);
        List<Stage> stages = new ArrayList<>();
        if (scene.isUsable(line) && !isMoving(scene.start.game())) {
            stages.add(Stage.until((runner, game) -> isMoving(game))
                    .along(way)
                    .landingOn(rails)
                    .using(line));
        }
        stages.add(Stage.until(this::isHeld).along(way).landingOn(rails));
        for (int held = 1; held <= TICS_HELD; held++) {
            stages.add((held == TICS_HELD ? Stage.last() : Stage.until(this::isHeld))
                    .landingOn(rails)
                    .costing((runner, game) ->
                            Way.COAST * Vector.momentumOf(runner).dot(door.normal()))
                    .lostIf((runner, game) -> !isHeld(runner, game)));
        }
        return stages;
    }

    private double leap(Vector from, Vector to) {
        return door.gap(from) >= 0 && door.gap(to) < 0 ? door.gap(from) - door.gap(to) : 0;
    }

    private boolean isMoving(Game game) {
        Sectors sectors = game.world().sectors;
        return game.world().terrain.level == scene.world.terrain.level
                && (sectors.isBusy(line.back) || sectors.isBusy(line.front));
    }

    private boolean isHeld(Runner runner, Game game) {
        Vector place = Vector.placeOf(runner);
        double speed = -Vector.momentumOf(runner).dot(door.normal());
        return place.distanceTo(Scene.before(runner)) < STANDING
                && speed >= LEAST_SPEED
                && door.gap(place) < speed
                && door.overhang(place) == 0;
    }
}
