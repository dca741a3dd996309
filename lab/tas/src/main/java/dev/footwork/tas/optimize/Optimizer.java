package dev.footwork.tas.optimize;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.Command;
import dev.footwork.doom.Phase;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Footprint;
import dev.footwork.search.Limits;
import dev.footwork.tas.deep.Deep;
import dev.footwork.tas.deep.Quest;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.goals.NamedGoal;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Choices;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Measure.Sees;
import dev.footwork.tas.search.Measures;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Ranges;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Vector;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Looks for the same route in fewer tics. docs/doom-optimize.md says what counts as the same. */
public final class Optimizer {
    /** dsda-doom reports a level only once the demo has gone on into the tally. */
    private static final int TICS_AFTER_EXIT = 35;

    private final Start start;
    private final List<Condition> conditions;
    private final long seed;
    private final Limits limits;
    private long spent;
    private int reached;
    private boolean byHand;

    /** @param conditions what must hold at the end as well */
    public Optimizer(Start start, List<Condition> conditions, long seed, Limits limits) {
        if (start.game().phase() != Phase.LEVEL || !start.player().isAlive()) {
            throw new BadInputException(
                    start.run().source(), "tic " + start.tic(), "the player is not alive in a level");
        }
        this.start = start;
        this.conditions = List.copyOf(conditions);
        this.seed = seed;
        this.limits = limits;
    }

    /** Keeps to what keys and a mouse can give: no turn with a strafe above 40. */
    public Optimizer byHand() {
        byHand = true;
        return this;
    }

    public int waypointsReached() {
        return reached;
    }

    /** The tics simulated so far. */
    public long tics() {
        return spent;
    }

    /**
     * Shortens the demo's own tics, up to a tic or the level's exit, and keeps the later ones.
     *
     * @param reach how near to the old run's last place the new one must come, in map units
     */
    public Shortening shorten(int lastTic, double reach) {
        int limit = Math.min(lastTic, start.tic() + Problem.MOST_TICS + 1);
        var route = new Route(start, limit, Map.of(), reach);
        int oldTics = route.end().tic() - start.tic();
        if (oldTics > Problem.MOST_TICS) {
            throw new BadInputException(
                    start.run().source(),
                    "at most " + Problem.MOST_TICS
                            + " tics are optimized at a time; choose a part with --tic and --to-tic");
        }
        Goal goal = route.exits() ? sameExit(route.end()) : samePlace(route.end(), reach);
        return new Shortening(start, oldTics, route.exits(), race(start, route, goal, oldTics));
    }

    /** Runs through waypoints, first one at a time and then as a whole. Empty if one of them was not reached. */
    public Optional<Shortening> follow(List<Waypoint> waypoints) {
        Goal goal = waypoints.get(waypoints.size() - 1).from(start).goal();
        Map<Integer, Waypoint> passed = new HashMap<>();
        Demo rough = start.run().demo().slice(0, start.tic());
        Start at = start;
        for (Waypoint waypoint : waypoints) {
            NamedGoal named = goalOf(waypoint, at);
            int room = Math.min(named.tics().getAsInt(), start.tic() + Problem.MOST_TICS - at.tic());
            Goal wanted =
                    reached + 1 < waypoints.size() ? named.goal() : named.goal().and(conditions);
            Answer leg = room < 1
                    ? null
                    : Deep.sketch(questOf(at, wanted, room, named.plans().get()), seed, limits.after(spent));
            spent += leg == null ? 0 : leg.tics();
            if (leg == null || !leg.found()) {
                return Optional.empty();
            }
            rough = rough.withCommands(at.tic(), start.slot(), leg.commands());
            at = Start.after(start.run().withDemo(rough), rough.tics(), start.slot());
            passed.put(at.tic(), waypoint);
            reached++;
        }
        boolean exits = at.game().phase() != Phase.LEVEL;
        rough = rough.withCommands(
                at.tic(), start.slot(), Collections.nCopies(exits ? TICS_AFTER_EXIT : 0, Command.WAIT));
        var from = new Start(start.run().withDemo(rough), start.tic(), start.slot(), start.game());
        int oldTics = at.tic() - start.tic();
        var route = new Route(from, at.tic(), passed, 0);
        return Optional.of(new Shortening(from, oldTics, exits, race(from, route, goal, oldTics)));
    }

    private static NamedGoal goalOf(Waypoint waypoint, Start at) {
        try {
            if (at.game().phase() != Phase.LEVEL) {
                throw new IllegalArgumentException("the level has ended");
            }
            return waypoint.from(at);
        } catch (IllegalArgumentException fault) {
            throw new BadInputException("the waypoint after tic " + at.tic(), String.valueOf(fault.getMessage()));
        }
    }

    /** The commands of a faster run, or none. */
    private List<Command> race(Start from, Route route, Goal goal, int oldTics) {
        if (oldTics < 2) {
            return List.of();
        }
        Quest quest = questOf(from, goal.and(conditions), oldTics - 1, route.plans());
        Answer answer = Deep.improve(quest, seed, limits.after(spent));
        spent += answer.tics();
        if (!answer.found()) {
            return List.of();
        }
        Outcome.confirm(quest.problem(), answer);
        return answer.commands();
    }

    private Quest questOf(Start from, Goal goal, int tics, List<List<Stage>> plans) {
        var ranges = new Ranges(from.run().demo(), from.tic(), from.slot(), false);
        List<Choices> all = ranges.parse("all commands", "-50:50/-50:50/" + ranges.allTurns() + "/use?*" + tics);
        return new Quest(
                new Problem(from, byHand ? all.stream().map(Choices::byHand).toList() : all, goal),
                Timing.SOONEST,
                plans);
    }

    private Goal sameExit(Game old) {
        boolean isSecret = old.tookSecretExit();
        var exit = new Measure(
                "the exit",
                Sees.POSSESSIONS,
                false,
                (runner, game) -> game.phase() != Phase.LEVEL && game.tookSecretExit() == isSecret ? 1 : 0);
        return alive().and(List.of(Condition.atLeast(exit.name(), exit, 1)));
    }

    private Goal samePlace(Game old, double reach) {
        Thing body = old.player(start.slot()).body();
        var measures = new Measures(start);
        return alive().and(List.of(
                Condition.atMost("the place", measures.distanceTo("distance", body.x(), body.y()), Vector.raw(reach)),
                Condition.between(
                        "its height",
                        measures.named("z"),
                        (long) body.z() - Footprint.MAX_STEP,
                        (long) body.z() + Footprint.MAX_STEP)));
    }

    private Goal alive() {
        return Goal.ANYTHING.and(List.of(Condition.atLeast("alive", new Measures(start).named("health"), 1)));
    }
}
