package dev.footwork.tas.goals;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Measure.Sees;
import dev.footwork.tas.search.Measures;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Ground;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** What all named goals ask about their start. The ground is flooded only when a plan needs it. */
final class Scene {
    /** Well under a run, to leave time for corners and lining up. */
    private static final double UNITS_PER_TIC = 10;

    private static final int SPARE_TICS = 70;

    final Start start;
    final Measures measures;
    final World world;
    final Thing body;
    /** Whether the search may take as many tics as it needs. */
    final boolean isOpenEnded;

    private final Map<Target, Way> ways = new HashMap<>();
    private @Nullable Ground ground;

    Scene(Start start, boolean isOpenEnded) {
        this.start = start;
        this.isOpenEnded = isOpenEnded;
        measures = new Measures(start);
        world = start.game().world();
        body = start.player().body();
    }

    Vector place() {
        return Vector.placeOf(body);
    }

    double radius() {
        return (double) body.radius() / UNIT;
    }

    Line line(int index) {
        Line[] lines = world.terrain.level.lines;
        if (index < 0 || index >= lines.length) {
            throw new IllegalArgumentException(
                    world.map().name() + " has no line " + index + "; they run from 0 to " + (lines.length - 1));
        }
        if (lines[index].dx == 0 && lines[index].dy == 0) {
            throw new IllegalArgumentException("line " + index + " has no length");
        }
        return lines[index];
    }

    Thing thing(int spot) {
        Thing thing = spot < 0 || spot >= world.map().things().size() ? null : world.things.fromSpot(spot);
        if (thing == null) {
            throw new IllegalArgumentException(world.map().name() + " has no thing " + spot + " at tic " + start.tic());
        }
        return thing;
    }

    boolean isTriggered(Line line, LineSpecial.Trigger... by) {
        LineSpecial special = LineSpecial.of(world.terrain.lineSpecials.get(line.index));
        return special != null && List.of(by).contains(special.trigger());
    }

    boolean isUsable(Line line) {
        return isTriggered(line, LineSpecial.Trigger.SWITCH, LineSpecial.Trigger.DOOR);
    }

    Way wayTo(Target target) {
        Ground flooded = ground == null ? Ground.around(start.game(), start.player()) : ground;
        ground = flooded;
        return ways.computeIfAbsent(target, unused -> new Way(flooded, target, Set.of(Way.Shortcut.GLIDES)));
    }

    /** A goal that the player sets out for, with time for the way and {@code ticsMore}. */
    NamedGoal named(Goal goal, Timing timing, Target target, int ticsMore, Supplier<List<List<Stage>>> plans) {
        return new NamedGoal(
                goal,
                timing,
                () -> Math.min(
                        Problem.MOST_TICS, (int) (wayTo(target).length() / UNITS_PER_TIC) + SPARE_TICS + ticsMore),
                isOpenEnded ? "use?" : "",
                plans);
    }

    static Goal goalOf(Condition... conditions) {
        return Goal.ANYTHING.and(List.of(conditions));
    }

    /** A length that follows from where the player is and was. */
    static Measure ofPath(String name, ToDoubleBiFunction<Vector, Vector> fromAndTo) {
        return new Measure(
                name,
                Sees.POSITION,
                true,
                (runner, game) -> Math.round(UNIT * fromAndTo.applyAsDouble(before(runner), Vector.placeOf(runner))));
    }

    static Vector before(Runner runner) {
        return Vector.ofRaw(runner.fromX(), runner.fromY());
    }
}
