package dev.footwork.tas.goals;

import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import java.util.List;

/**
 * The goals by name, for one start; docs/doom-deep-search.md says exactly what each asks. Lines and things go by their
 * numbers in the map. One that does not suit its goal is an IllegalArgumentException.
 */
public final class NamedGoals {
    private static final int TICS_OF_RUN_UP = 60;

    private final Scene scene;

    /** @param isOpenEnded whether the search may take as many tics as it needs, and not a given number */
    public NamedGoals(Start start, boolean isOpenEnded) {
        scene = new Scene(start, isOpenEnded);
    }

    public NamedGoal through(Vector gap) {
        return new Through(scene, gap).goal();
    }

    public NamedGoal flush(int line) {
        return new WallGoals(scene, line).flush();
    }

    public NamedGoal approach(int line) {
        return new WallGoals(scene, line).approach();
    }

    public NamedGoal loseSpeed(int line) {
        return new WallGoals(scene, line).loseSpeed();
    }

    public NamedGoal keepSpeed(int line) {
        return new WallGoals(scene, line).keepSpeed();
    }

    public NamedGoal wallrun(int line) {
        return Wallruns.along(scene, Wall.of(scene.line(line), scene)).goal();
    }

    public NamedGoal thingrun(int thing) {
        return Wallruns.alongRowOf(scene, thing).goal();
    }

    public NamedGoal boost(int line) {
        return new DoorBoost(scene, line).goal().withUse();
    }

    public NamedGoal skip(int line) {
        return new LineGoals(scene, line).skip();
    }

    public NamedGoal press(int line) {
        return new LineGoals(scene, line).press().withUse();
    }

    public NamedGoal leaveMap() {
        return new VoidGlide(scene).goal();
    }

    public NamedGoal rocketJump(Vector landing) {
        return new Rockets(scene).jump(landing);
    }

    public NamedGoal rocketBoost(int health) {
        return new Rockets(scene).boost(health);
    }

    /** By walking to it if that is possible, and otherwise by a bump. */
    public NamedGoal take(int thing) {
        Thing item = scene.thing(thing);
        if (!item.has(Flags.SPECIAL)) {
            throw new IllegalArgumentException("thing " + thing + " is not an item");
        }
        Measure taken = scene.measures.collected("thing " + thing + " taken", thing);
        Target target = Target.touching(item, scene.body);
        return scene.named(
                Scene.goalOf(Condition.atLeast(taken.name(), taken, 1)),
                Timing.SOONEST,
                target,
                TICS_OF_RUN_UP,
                () -> RunUp.plans(scene, target, Stage::last));
    }

    /** With the player's centre within {@code reach} of a point. */
    public NamedGoal reach(Vector point, double reach) {
        Measure distance = scene.measures.distanceTo("distance", Vector.raw(point.x()), Vector.raw(point.y()));
        return walking(Condition.atMost("at the point", distance, Vector.raw(reach)), Target.near(point, reach));
    }

    /** Sets a line off by walking over it or pressing it, whichever it takes. */
    public NamedGoal setOff(int index) {
        Line line = scene.line(index);
        if (!scene.isTriggered(line, LineSpecial.Trigger.WALK)) {
            return press(index);
        }
        Measure crossed = scene.measures.setOff("line " + index + " crossed", index);
        return walking(Condition.atLeast(crossed.name(), crossed, 1), Target.line(line, false));
    }

    private NamedGoal walking(Condition condition, Target target) {
        return scene.named(
                Scene.goalOf(condition),
                Timing.SOONEST,
                target,
                0,
                () -> List.of(List.of(Stage.last().along(scene.wayTo(target)))));
    }
}
