package dev.footwork.tas.optimize;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.Phase;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Area;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Ground;
import dev.footwork.tas.ways.Heights;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a run does, as legs from one milestone to the next. How it gets there is left open. */
final class Route {
    /** How far a leg may stray from the bounds of the old one. */
    private static final long MARGIN = 384L * UNIT;

    /** A milestone is worth a little more than the distance, so that no run hovers before it. */
    private static final double MILESTONE_WORTH = 96;

    private static final List<Set<Way.Shortcut>> ALTERNATIVES =
            List.of(Set.of(), Set.of(Way.Shortcut.WALLRUNS), Set.of(Way.Shortcut.WALLRUNS, Way.Shortcut.GLIDES));
    /** One tic of running. */
    private static final double WORTH_A_PLAN = 24;

    /** @param arrival where the next leg begins, if the leg ends in a teleport */
    private record Leg(
            Ground ground, Milestone milestone, @Nullable Vector arrival) {}

    private final Start start;
    private final Game game;
    private final Player player;
    private final List<Leg> legs = new ArrayList<>();
    private final List<Ground.Flight> flights = new ArrayList<>();
    private final Area bounds = new Area();
    private Game legStart;
    private Heights heights;

    /**
     * Plays the tics of a demo after a start, up to a tic or the level's exit.
     *
     * @param waypoints by the tic at which the demo passes them
     * @param reach how near to its last place a faster run must come, unless it takes an exit
     */
    Route(Start start, int lastTic, Map<Integer, Waypoint> waypoints, double reach) {
        this.start = start;
        game = start.game().copy();
        player = game.player(start.slot());
        legStart = game.copy();
        heights = new Heights(game.world(), player);
        bounds.around(player.body().x(), player.body().y(), MARGIN);
        var deeds = new Deeds(start, game, Set.copyOf(waypoints.values()));
        game.observe(deeds);
        while (game.tic() < lastTic && game.phase() == Phase.LEVEL) {
            game.step(start.inputAt(game.tic() - start.tic()));
            noteTic(deeds);
            if (waypoints.get(game.tic()) instanceof Waypoint.Point it) {
                endLeg(Milestone.ofPoint(it.point(), it.reach()), null);
            }
        }
        if (exits()) {
            endLeg(
                    deeds.exit()
                            .orElseThrow(
                                    () -> refusal("the level ends without an exit line; give an earlier --to-tic")),
                    null);
        } else if (waypoints.isEmpty() || legs.isEmpty()) {
            Vector onward = Vector.momentumOf(player.body()).times(Way.COAST).plus(place());
            Milestone point = Milestone.ofPoint(place(), reach);
            endLeg(new Milestone(point.done(), point.target().then(onward::distanceTo), point.hints()), null);
        }
    }

    /** The old run's game at its end. */
    Game end() {
        return game;
    }

    boolean exits() {
        return game.phase() != Phase.LEVEL;
    }

    /** The plain way, and the way with each further kind of short cut that makes it shorter. */
    List<List<Stage>> plans() {
        List<List<Stage>> plans = new ArrayList<>();
        double shortest = Double.MAX_VALUE;
        for (Set<Way.Shortcut> shortcuts : ALTERNATIVES) {
            List<Way> ways = ways(shortcuts);
            if (ways.get(0).length() < shortest - WORTH_A_PLAN) {
                shortest = ways.get(0).length();
                plans.add(stages(ways));
            }
        }
        return plans;
    }

    private void noteTic(Deeds deeds) {
        Thing body = player.body();
        if (!player.isAlive()) {
            throw refusal("the player is dead; give an earlier --to-tic");
        }
        boolean teleported = deeds.takeTeleport();
        heights.include(game.world());
        if (!teleported) {
            bounds.set(
                    Math.min(bounds.left, body.x() - MARGIN),
                    Math.min(bounds.bottom, body.y() - MARGIN),
                    Math.max(bounds.right, body.x() + MARGIN),
                    Math.max(bounds.top, body.y() + MARGIN));
        }
        if (body.z() > body.floor()) {
            flights.add(new Ground.Flight(body.x(), body.y(), body.z()));
        }
        List<Milestone> passed = deeds.take();
        for (int i = 0; i < passed.size(); i++) {
            endLeg(passed.get(i), teleported && i == passed.size() - 1 ? place() : null);
        }
    }

    private void endLeg(Milestone milestone, @Nullable Vector arrival) {
        var ground = new Ground(legStart.world(), legStart.player(start.slot()).body(), heights, bounds, flights);
        legs.add(new Leg(ground, milestone, arrival));
        legStart = game.copy();
        heights = new Heights(game.world(), player);
        flights.clear();
        bounds.around(player.body().x(), player.body().y(), MARGIN);
    }

    /** From the last leg back, so that each way knows how the next goes on. */
    private List<Way> ways(Set<Way.Shortcut> shortcuts) {
        Deque<Way> ways = new ArrayDeque<>();
        for (int i = legs.size() - 1; i >= 0; i--) {
            Leg leg = legs.get(i);
            Target target = leg.milestone().target();
            Way next = ways.peek();
            if (next != null && leg.arrival() != null) {
                double rest = next.distanceFrom(leg.arrival());
                target = target.then(
                        point -> rest + leg.milestone().target().onward().applyAsDouble(point));
            } else if (next != null) {
                target = target.then(next::distanceFrom);
            }
            ways.push(new Way(leg.ground(), target, shortcuts));
        }
        return List.copyOf(ways);
    }

    private List<Stage> stages(List<Way> ways) {
        List<Stage> stages = new ArrayList<>();
        for (int i = 0; i < legs.size(); i++) {
            Milestone milestone = legs.get(i).milestone();
            Stage stage = milestone.hints().apply(Stage.until(milestone.done()).along(ways.get(i)));
            // A teleport takes all momentum away, which would make it look like a setback.
            stages.add(legs.get(i).arrival() == null ? stage.worth(MILESTONE_WORTH) : stage);
        }
        return stages;
    }

    private Vector place() {
        return Vector.placeOf(player.body());
    }

    private BadInputException refusal(String cause) {
        return new BadInputException(start.run().source(), "tic " + game.tic(), cause);
    }
}
